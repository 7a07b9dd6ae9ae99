package regionsim.studies.plan;

import java.util.List;

/**
 * Something that a plan tries.
 *
 * @param value the load or the number of servers; for settings, the size of the changes
 * @param assignments each a NAME=VALUE that makes it of the scenario
 */
public record PlanCandidate(double value, List<String> assignments, List<Change> changes) {
  public static PlanCandidate of(List<Change> changes) {
    return new PlanCandidate(
        changes.stream().mapToDouble(Change::size).sum(),
        changes.stream().flatMap(change -> change.assignments().stream()).toList(),
        changes);
  }
}
