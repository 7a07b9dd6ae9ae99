package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.compare.DesignComparison;
import regionsim.reports.data.CompareCsv;
import regionsim.reports.data.CompareJson;
import regionsim.reports.figures.CompareCharts;
import regionsim.reports.page.ComparePage;

/** The files of a comparison, which appear together as those of a {@link ResultFolder} do. */
public final class CompareFolder implements Closeable {
  private static final String CSV = "compare.csv";
  private static final String JSON = "compare.json";

  private final OutputFolder folder;

  /** Fails at once if the folder cannot take a result. */
  public CompareFolder(Path out) throws IOException {
    folder = new OutputFolder(out, List.of(CSV, JSON));
  }

  /**
   * Writes the comparison in place of an earlier result.
   *
   * @param notes sentences for the report, about settings that are not modelled
   * @return warnings for standard error
   */
  public List<String> write(DesignComparison comparison, List<String> notes) throws IOException {
    ChartFiles charts = new ChartFiles(CompareCharts.of(comparison));
    folder.attempt(
        () -> {
          CompareCsv.write(comparison, folder.create(CSV));
          CompareJson.write(comparison, folder.create(JSON));
          folder.publish(ComparePage.of(comparison, charts.drawn(), notes), charts);
        });
    return charts.warnings();
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
