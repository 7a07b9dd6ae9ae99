package regionsim.studies.findings;

import java.util.List;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.studies.runs.SeedResults;

/** Finds a run that only puts a stall off, by letting store files pile up. */
public final class FileGrowth {
  private FileGrowth() {}

  /** Whether the fullest store ends beyond a count of files, and well above its earlier peak. */
  public static boolean pilesUp(Result result, int beyond) {
    List<Timeline.Row> rows = result.timeline().rows();
    int atEnd = most(rows.subList(rows.size() * 9 / 10, rows.size()));
    return atEnd > beyond && atEnd > 1.4 * most(rows.subList(0, rows.size() / 2));
  }

  /** The most files in any store after the warm-up. */
  public static int most(Result result) {
    return most(SeedResults.measuredRows(result));
  }

  private static int most(List<Timeline.Row> rows) {
    return rows.stream().mapToInt(row -> row.peaks().storeFiles()).max().orElse(0);
  }

  /** The count at which the scenario's most tolerant family holds flushes. */
  public static int blocking(Scenario scenario) {
    return scenario.tables().stream()
        .flatMap(table -> table.families().stream())
        .mapToInt(family -> family.settings().get(CompactionSettings.BLOCKING_FILES))
        .max()
        .orElseThrow();
  }
}
