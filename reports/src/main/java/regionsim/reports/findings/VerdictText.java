package regionsim.reports.findings;

import regionsim.scenario.Scenario;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Words;

/** How a cluster coped, as a headline. */
public final class VerdictText {
  private VerdictText() {}

  public static String of(RunVerdict verdict, Scenario scenario) {
    return switch (verdict) {
      case DISK_FULL -> "Disks full";
      case PUTS_FAILED -> WriteNoun.title(scenario) + "s failed";
      case KEPT_UP_WITH_SPIKES -> "Kept up, with spikes";
      default -> Words.capitalised(Words.words(verdict));
    };
  }

  /** The headline of the worst seed. */
  public static String of(SeedResults runs) {
    return of(RunVerdict.of(runs), runs.first().scenario());
  }

  /** The same, short enough for a column of the terminal. */
  public static String brief(SeedResults runs) {
    return RunVerdict.of(runs) == RunVerdict.KEPT_UP_WITH_SPIKES ? "Spikes" : of(runs);
  }
}
