package regionsim.reports.findings;

import regionsim.scenario.Scenario;
import regionsim.scenario.Write;
import regionsim.studies.text.Words;

/** What to call a scenario's writes. */
public final class WriteNoun {
  private WriteNoun() {}

  /** The noun is "put", or "write" where there are deletes or increments too. */
  public static String noun(Scenario scenario) {
    boolean onlyPuts =
        scenario.workloads().stream()
            .flatMap(workload -> workload.writes().stream())
            .allMatch(
                write -> write.kind() == Write.Kind.PUT || write.kind() == Write.Kind.BULK_LOAD);
    return onlyPuts ? "put" : "write";
  }

  /** The same noun with a capital. */
  public static String title(Scenario scenario) {
    return Words.capitalised(noun(scenario));
  }
}
