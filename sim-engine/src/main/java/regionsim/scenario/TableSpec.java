package regionsim.scenario;

import java.util.List;
import java.util.Optional;
import regionsim.keys.RowKey;
import regionsim.settings.Settings;

/**
 * A table as it is created.
 *
 * @param splits ascending and distinct; none gives one region
 * @param settings the table's, over the site's
 */
public record TableSpec(
    String name,
    List<RowKey> splits,
    Settings settings,
    List<FamilySpec> families,
    Optional<ExistingData> existing) {
  /** How long its workloads have run at time zero: its age, if that is all that it is given. */
  public double ageOfWorkloads() {
    return existing.filter(data -> !data.sized()).map(data -> data.age().orElseThrow()).orElse(0.0);
  }

  public FamilySpec family(String familyName) {
    return families.stream()
        .filter(family -> family.name().equals(familyName))
        .findFirst()
        .orElseThrow();
  }
}
