package regionsim.reports.data;

import java.io.IOException;
import java.util.OptionalDouble;
import regionsim.result.Upkeep;

/** The keys of summary.json on disk space, crashes, loads and windows for major compaction. */
final class MaintenanceJson {
  private MaintenanceJson() {}

  static void fields(Upkeep upkeep, Json json) throws IOException {
    Upkeep.DiskSpace disk = upkeep.disk();
    json.object("disk")
        .number("capacity_bytes", Cells.whole(disk.capacity()))
        .number("peak_bytes", Cells.whole(disk.peak()))
        .number("end_bytes", Cells.whole(disk.atEnd()))
        .number("full_s", time(disk.fullAt()))
        .number("projected_full_s", time(disk.projectedFullAt()))
        .end()
        .count("merges", upkeep.merges())
        .object("bulk_loads")
        .count("files", upkeep.bulkLoadedFiles())
        .number("bytes", Cells.whole(upkeep.bulkLoadedBytes()))
        .end()
        .count("expired_files", upkeep.expiredFiles())
        .array("crashes");
    for (Upkeep.Crash crash : upkeep.crashes()) {
      crash(crash, json);
    }
    json.end().array("rolling_majors");
    for (Upkeep.RollingMajors majors : upkeep.rollingMajors()) {
      json.element()
          .text("table", majors.table())
          .count("windows", majors.windows())
          .count("windows_too_short", majors.windowsTooShort())
          .count("regions_compacted", majors.regionsCompacted())
          .count("most_regions_left", majors.mostLeft())
          .number("longest_overrun_s", time(majors.longestOverrun()))
          .end();
    }
    json.end().array("loads");
    for (Upkeep.Load load : upkeep.loads()) {
      json.element()
          .text("workload", load.workload())
          .number("rows", Cells.whole(load.rows()))
          .number("sent", Cells.whole(load.sent()))
          .number("finished_s", time(load.finishedAt()))
          .end();
    }
    json.end();
  }

  private static void crash(Upkeep.Crash crash, Json json) throws IOException {
    json.element()
        .text("server", crash.server())
        .number("time_s", time(crash.time()))
        .count("regions", crash.regions())
        .number("wal_bytes", Cells.whole(crash.walBytes()))
        .number("detection_s", time(crash.detection()))
        .number("wal_splitting_s", time(crash.walSplitting()))
        .number("reopening_s", time(crash.reopening()))
        .number("outage_s", time(crash.outage()))
        .end();
  }

  private static String time(OptionalDouble seconds) {
    return time(seconds.orElse(Double.NaN));
  }

  private static String time(double seconds) {
    return Cells.decimal(seconds, 3);
  }
}
