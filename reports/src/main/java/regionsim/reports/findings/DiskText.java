package regionsim.reports.findings;

import java.time.format.DateTimeFormatter;
import regionsim.result.Result;
import regionsim.result.Upkeep;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.DisksFill;
import regionsim.studies.text.Units;

/** How full the disks got, and when they fill. */
final class DiskText {
  private DiskText() {}

  /** Such as {@code The disks filled on 2027-03-01 (after 59 d)}. */
  static String fill(DisksFill fill, Scenario scenario) {
    return (fill.filled() ? "The disks filled " : "If the load goes on, the disks fill ")
        + when(fill.time(), scenario);
  }

  /** Empty if the disks neither filled nor are on their way to it. */
  static String outlook(Result result) {
    return DisksFill.outlook(result)
        .map(
            fill ->
                fill(fill, result.scenario())
                    + (fill.filled() ? "; the run went on as if they had not." : "."))
        .orElse("");
  }

  static String total(Upkeep.DiskSpace disk) {
    return "%s of %s in use, with all copies; at most %s"
        .formatted(
            Units.bytes(disk.atEnd()), Units.bytes(disk.capacity()), Units.bytes(disk.peak()));
  }

  private static String when(double time, Scenario scenario) {
    return time == 0
        ? "with the existing data"
        : "on %s (after %s)"
            .formatted(
                DateTimeFormatter.ISO_LOCAL_DATE.format(scenario.start().plusSeconds((long) time)),
                time < 3 * Units.YEAR
                    ? Units.duration(time)
                    : Units.number(time / Units.YEAR) + " years");
  }
}
