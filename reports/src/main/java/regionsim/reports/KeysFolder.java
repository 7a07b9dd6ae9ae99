package regionsim.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.keys.KeysPage;
import regionsim.scenario.Scenario;
import regionsim.studies.advice.KeyAdvice;

/** The page and charts on rowkeys, which appear together as a {@link ResultFolder}'s files do. */
public final class KeysFolder {
  private KeysFolder() {}

  public static Path page(Path out) {
    return out.resolve(OutputFolder.REPORT);
  }

  /**
   * Writes them in place of an earlier result.
   *
   * @param notes sentences for the page, about settings that are not modelled
   * @return warnings for standard error
   */
  public static List<String> write(
      Path out, Scenario scenario, List<KeyAdvice> tables, List<String> notes) throws IOException {
    try (OutputFolder folder = new OutputFolder(out, List.of())) {
      ChartFiles charts = new ChartFiles(KeysPage.charts(scenario, tables));
      folder.attempt(
          () -> folder.publish(KeysPage.of(scenario, tables, charts.drawn(), notes), charts));
      return charts.warnings();
    }
  }
}
