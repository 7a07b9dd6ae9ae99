package regionsim.keys.space;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The requests with ordinals from {@code from} up to {@code to}, or the fraction {@code weight} of
 * them that reaches back by the {@code lag}-th distance from the newest row.
 */
public record Stretch(long from, long to, int lag, double weight) {
  static Collection<List<Stretch>> byLag(List<Stretch> stretches) {
    if (stretches.size() == 1) {
      return List.of(stretches);
    }
    return stretches.stream()
        .collect(Collectors.groupingBy(Stretch::lag, TreeMap::new, Collectors.toList()))
        .values();
  }

  double requests() {
    return (to - from) * weight;
  }

  Stretch within(long start, long end) {
    return new Stretch(Math.max(from, start), Math.min(to, end), lag, weight);
  }

  boolean isEmpty() {
    return to <= from;
  }
}
