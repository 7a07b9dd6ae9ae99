package regionsim.reports.findings;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import regionsim.result.Result;
import regionsim.result.Upkeep;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.studies.text.Units;

/** How full the disks got, and when they fill. */
final class DiskText {
  /** A projection beyond this says only that the disks are ample. */
  private static final double HORIZON = 100 * Units.YEAR;

  /** Disks that last longer than this outlast the servers. */
  private static final double SERVICE_LIFE = 5 * Units.YEAR;

  private DiskText() {}

  static Optional<RunFindingText> finding(Result result) {
    Upkeep.DiskSpace disk = result.upkeep().disk();
    Scenario scenario = result.scenario();
    double time = disk.fullAt().orElse(disk.projectedFullAt().orElse(HORIZON));
    boolean full = disk.fullAt().isPresent();
    if (!full && time > scenario.duration() + SERVICE_LIFE) {
      return Optional.empty();
    }
    Hardware hardware = scenario.cluster().hardware();
    return Optional.of(
        new RunFindingText(
            RunFindingText.Kind.DISK_FILLS,
            (full ? "The disks filled " : "At this pace the disks fill ") + when(time, scenario),
            "At the end there was "
                + total(disk)
                + "."
                + (full
                    ? ""
                    : " The day is a straight line through the growth in the run's last quarter."),
            "Add capacity or servers, compress, or keep rows for less time with a TTL.",
            List.of(
                new Fact("cluster.hardware.capacity", Units.bytes(hardware.capacity())),
                new Fact("cluster.hardware.replication", Units.count(hardware.replication())),
                new Fact("cluster.servers", Units.count(scenario.cluster().servers())))));
  }

  /** Empty if the disks neither filled nor are on their way to it. */
  static Optional<String> outlook(Result result) {
    Upkeep.DiskSpace disk = result.upkeep().disk();
    Scenario scenario = result.scenario();
    if (disk.fullAt().isPresent()) {
      return Optional.of(
          "The disks filled %s; the run went on as if they had not."
              .formatted(when(disk.fullAt().getAsDouble(), scenario)));
    }
    double projected = disk.projectedFullAt().orElse(HORIZON);
    return projected < HORIZON
        ? Optional.of("At this pace the disks fill " + when(projected, scenario) + ".")
        : Optional.empty();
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
