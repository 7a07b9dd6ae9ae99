package regionsim.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.keys.KeysPage;
import regionsim.scenario.Scenario;
import regionsim.studies.advice.KeyAdvice;

/** The page and charts on rowkeys. */
public final class KeysFolder {
  private KeysFolder() {}

  /** Returns warnings. The notes tell the page of settings that are not modelled. */
  public static List<String> write(
      Path out, Scenario scenario, List<KeyAdvice> tables, List<String> notes) throws IOException {
    try (OutputFolder folder = new OutputFolder(out, List.of())) {
      return folder.publish(
          KeysPage.charts(scenario, tables),
          () -> {},
          charts -> KeysPage.of(scenario, tables, charts, notes));
    }
  }
}
