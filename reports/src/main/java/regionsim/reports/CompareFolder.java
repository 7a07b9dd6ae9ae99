package regionsim.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.data.CompareCsv;
import regionsim.reports.data.CompareJson;
import regionsim.reports.figures.CompareCharts;
import regionsim.reports.page.ComparePage;
import regionsim.studies.compare.DesignComparison;

/** The files of a comparison. */
public final class CompareFolder extends OutputFolder {
  private static final String CSV = "compare.csv";
  private static final String JSON = "compare.json";

  public CompareFolder(Path out) throws IOException {
    super(out, List.of(CSV, JSON));
  }

  /** Returns warnings. The notes tell the page of settings that are not modelled. */
  public List<String> write(DesignComparison comparison, List<String> notes) throws IOException {
    return publish(
        CompareCharts.of(comparison),
        () -> {
          CompareCsv.write(comparison, create(CSV));
          CompareJson.write(comparison, create(JSON));
        },
        charts -> ComparePage.of(comparison, charts, notes));
  }
}
