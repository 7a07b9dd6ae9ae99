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
  public FamilySpec family(String familyName) {
    return families.stream()
        .filter(family -> family.name().equals(familyName))
        .findFirst()
        .orElseThrow();
  }
}
