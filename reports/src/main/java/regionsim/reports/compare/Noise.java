package regionsim.reports.compare;

import java.util.ArrayList;
import java.util.List;
import regionsim.studies.text.Words;

/** Says which differences between designs chance could explain. */
final class Noise {
  private Noise() {}

  /** Each design against the winner, or else the first; nothing for one seed. */
  static List<String> of(DesignComparison comparison) {
    List<Design> designs = comparison.designs();
    if (comparison.seeds() == 1) {
      return List.of();
    }
    Design reference = comparison.decision().winners().stream().findFirst().orElse(designs.get(0));
    int base = designs.indexOf(reference);
    List<String> sentences = new ArrayList<>();
    for (int other = 0; other < designs.size(); other++) {
      List<String> within = new ArrayList<>();
      List<String> beyond = new ArrayList<>();
      for (Section section : comparison.sections()) {
        for (Row row : section.rows()) {
          if (row.isMain() && row.differs(base, other)) {
            (row.isWithinNoise(base, other) ? within : beyond).add(section.label(row));
          }
        }
      }
      if (other != base) {
        sentences.add(
            "%s against %s: %s."
                .formatted(designs.get(other).label(), reference.label(), words(within, beyond)));
      }
    }
    return sentences;
  }

  private static String words(List<String> within, List<String> beyond) {
    if (beyond.isEmpty()) {
      return "every difference is within the noise";
    }
    return within.isEmpty()
        ? "every difference is beyond the noise"
        : "within the noise in %s; beyond it in the rest".formatted(Words.listed(within));
  }
}
