package regionsim.reports;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import regionsim.reports.data.SweepCsv;
import regionsim.reports.sweep.SweepCharts;
import regionsim.reports.sweep.SweepPage;
import regionsim.reports.sweep.SweepText;
import regionsim.studies.sweep.Sweep;

/** The files of a sweep. sweep.csv is in place from the first run on, and grows with each. */
public final class SweepFolder implements Closeable {
  private static final String CSV = "sweep.csv";
  private static final String INTERVALS = "intervals.csv";

  private final OutputFolder folder;
  private final SweepCsv csv = new SweepCsv();

  /** Fails at once if the folder cannot take a result. */
  public SweepFolder(Path out) throws IOException {
    folder = new OutputFolder(out, List.of(CSV, INTERVALS));
  }

  /** Keeps the runs that have finished, however the process ends. */
  public void save(Sweep soFar) {
    try {
      folder.attempt(
          () -> {
            csv.write(soFar, folder.create(CSV));
            folder.checkpoint();
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  /**
   * Writes the finished sweep.
   *
   * @param notes sentences for the report, about settings that are not modelled
   * @return warnings for standard error
   */
  public List<String> write(SweepText text, List<String> notes) throws IOException {
    ChartFiles charts = new ChartFiles(SweepCharts.of(text));
    folder.attempt(
        () -> {
          csv.write(text.sweep(), folder.create(CSV));
          if (text.sweep().seeds() > 1) {
            SweepCsv.writeIntervals(text.sweep(), folder.create(INTERVALS));
          }
          folder.publish(SweepPage.of(text, charts.drawn(), notes), charts);
        });
    return charts.warnings();
  }

  @Override
  public void close() throws IOException {
    folder.close();
  }
}
