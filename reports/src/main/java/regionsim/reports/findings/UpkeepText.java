package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import regionsim.result.Upkeep;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Crashes, windows for major compaction and loads, in words. */
public final class UpkeepText {
  private static final int NAME = 24;

  /** One crash, ready for a table. */
  public record CrashRow(
      String server,
      String at,
      String regions,
      String wal,
      String detection,
      String splitting,
      String reopening,
      String outage) {
    public static CrashRow of(Upkeep.Crash crash) {
      return new CrashRow(
          crash.server(),
          Units.moment(crash.time()),
          Units.count(crash.regions()),
          Units.bytes(crash.walBytes()),
          stage(crash.detection()),
          stage(crash.walSplitting()),
          stage(crash.reopening()),
          stage(crash.outage()));
    }

    private static String stage(double seconds) {
      return Double.isNaN(seconds) ? "unfinished" : Units.duration(seconds);
    }
  }

  private UpkeepText() {}

  /** A line each for the run's crashes, major windows, loads and bulk loads, if it had any. */
  static List<Fact> totals(Upkeep upkeep) {
    List<Fact> facts = new ArrayList<>();
    if (!upkeep.crashes().isEmpty()) {
      facts.add(new Fact("Crashes", crashes(upkeep.crashes())));
    }
    upkeep.rollingMajors().forEach(majors -> facts.add(new Fact("Major window", majors(majors))));
    upkeep.loads().forEach(load -> facts.add(new Fact("Load", load(load))));
    if (upkeep.bulkLoadedFiles() > 0) {
      facts.add(new Fact("Bulk loads", bulkLoads(upkeep)));
    }
    return facts;
  }

  static String bulkLoads(Upkeep upkeep) {
    return Units.bytes(upkeep.bulkLoadedBytes())
        + " in "
        + Units.count((double) upkeep.bulkLoadedFiles(), "file");
  }

  private static String load(Upkeep.Load load) {
    String name = Words.brief(load.workload(), NAME);
    String rows = Units.count(load.rows(), "row");
    return load.finishedAt().isPresent()
        ? "%s sent its %s in %s"
            .formatted(name, rows, Units.duration(load.finishedAt().getAsDouble()))
        : "%s sent only %s of its %s".formatted(name, Units.count(load.sent()), rows);
  }

  /** An outage that outlasts the run is NaN, which compares as the longest. */
  private static String crashes(List<Upkeep.Crash> crashes) {
    Upkeep.Crash worst = Collections.max(crashes, Comparator.comparingDouble(Upkeep.Crash::outage));
    return "%s%s at %s left %s offline %s"
        .formatted(
            crashes.size() > 1 ? "the worst of " + crashes.size() + ": " : "",
            worst.server(),
            Units.moment(worst.time()),
            Units.count(worst.regions(), "region"),
            Double.isNaN(worst.outage()) ? "to the end" : "for " + Units.duration(worst.outage()));
  }

  private static String majors(Upkeep.RollingMajors majors) {
    String table = Words.brief(majors.table(), NAME);
    if (majors.windows() == 0) {
      return table + ": no window ended within the run";
    }
    String fit =
        majors.windowsTooShort() == 0
            ? "all fitted"
            : "%s too short, by up to %s"
                .formatted(
                    Units.count(majors.windowsTooShort()),
                    Units.count(majors.mostLeft(), "region"));
    return "%s: %s in %s; %s%s"
        .formatted(
            table,
            Units.count((double) majors.regionsCompacted(), "region"),
            Units.count(majors.windows(), "window"),
            fit,
            majors.longestOverrun() > 0
                ? "; ran over by up to " + Units.duration(majors.longestOverrun())
                : "");
  }
}
