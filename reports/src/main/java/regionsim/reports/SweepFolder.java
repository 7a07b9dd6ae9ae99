package regionsim.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jfree.data.io.CSV;
import regionsim.reports.data.SweepCsv;
import regionsim.reports.sweep.SweepCharts;
import regionsim.reports.sweep.SweepPage;
import regionsim.reports.sweep.SweepText;
import regionsim.studies.sweep.Sweep;

/** The files of a sweep. sweep.csv is in place from the first run on, and grows with each. */
public final class SweepFolder extends OutputFolder {
  private static final String CSV = "sweep.csv";
  private static final String INTERVALS = "intervals.csv";

  private final SweepCsv csv = new SweepCsv();

  public SweepFolder(Path out) throws IOException {
    super(out, List.of(CSV, INTERVALS));
  }

  /** Keeps the runs that have finished, however the process ends. */
  public void save(Sweep soFar) {
    attemptUnchecked(
        () -> {
          csv.write(soFar, create(CSV));
          checkpoint();
        });
  }

  /** Returns warnings. The notes tell the page of settings that are not modelled. */
  public List<String> write(SweepText text, List<String> notes) throws IOException {
    return publish(
        SweepCharts.of(text),
        () -> {
          csv.write(text.sweep(), create(CSV));
          if (text.sweep().seeds() > 1) {
            SweepCsv.writeIntervals(text.sweep(), create(INTERVALS));
          }
        },
        charts -> SweepPage.of(text, charts, notes));
  }
}
