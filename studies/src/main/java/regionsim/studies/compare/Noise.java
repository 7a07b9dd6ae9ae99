package regionsim.studies.compare;

import java.util.ArrayList;
import java.util.List;

/**
 * Which differences between two designs chance could explain.
 *
 * @param within the labels of the main figures whose difference it could explain
 * @param beyond the labels of the other main figures that differ
 */
public record Noise(Design design, Design reference, List<String> within, List<String> beyond) {
  /** Tests each design against the winner, or else the first. One seed allows no test. */
  public static List<Noise> of(DesignComparison comparison) {
    List<Design> designs = comparison.designs();
    if (comparison.seeds() == 1) {
      return List.of();
    }
    Design reference = comparison.decision().winners().stream().findFirst().orElse(designs.get(0));
    int base = designs.indexOf(reference);
    List<Noise> all = new ArrayList<>();
    for (int other = 0; other < designs.size(); other++) {
      List<String> within = new ArrayList<>();
      List<String> beyond = new ArrayList<>();
      for (Section section : comparison.sections()) {
        for (ComparisonRow row : section.rows()) {
          if (row.isMain() && row.differs(base, other)) {
            (row.isWithinNoise(base, other) ? within : beyond).add(section.label(row));
          }
        }
      }
      if (other != base) {
        all.add(new Noise(designs.get(other), reference, within, beyond));
      }
    }
    return all;
  }
}
