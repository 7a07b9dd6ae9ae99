package regionsim.reports;

import java.nio.file.Path;
import regionsim.reports.findings.Verdict;
import regionsim.result.Result;

/** A run on one screen. */
public final class TerminalSummary {
  private TerminalSummary() {}

  public static String of(Result result, Path out) {
    return result.scenario().name() + ": " + Verdict.of(result) + "\nResults: " + out + "\n";
  }
}
