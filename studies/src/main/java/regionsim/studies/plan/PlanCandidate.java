package regionsim.studies.plan;

import java.util.List;

/**
 * A load, a number of servers or a set of changes that a plan tries.
 *
 * @param value the load or the number of servers; for settings, the size of the changes
 * @param assignments the changes, each a NAME=VALUE, that turn the scenario into it
 */
public record PlanCandidate(double value, List<String> assignments, List<Change> changes) {
  public static PlanCandidate of(List<Change> changes) {
    return new PlanCandidate(
        changes.stream().mapToDouble(Change::size).sum(),
        changes.stream().flatMap(change -> change.assignments().stream()).toList(),
        changes);
  }

  public List<Change.Edit> edits() {
    return changes.stream().flatMap(change -> change.edits().stream()).toList();
  }
}
