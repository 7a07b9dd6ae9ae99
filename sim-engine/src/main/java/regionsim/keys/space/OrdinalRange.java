package regionsim.keys.space;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The requests with ordinals from {@code from} up to {@code to}, or the fraction {@code weight} of
 * them that falls in the stratum of lags with index {@code lag}.
 */
public record OrdinalRange(long from, long to, int lag, double weight) {
  static Collection<List<OrdinalRange>> byLag(List<OrdinalRange> ranges) {
    if (ranges.size() == 1) {
      return List.of(ranges);
    }
    return ranges.stream()
        .collect(Collectors.groupingBy(OrdinalRange::lag, TreeMap::new, Collectors.toList()))
        .values();
  }

  double requests() {
    return (to - from) * weight;
  }

  OrdinalRange within(long start, long end) {
    return new OrdinalRange(Math.max(from, start), Math.min(to, end), lag, weight);
  }

  boolean isEmpty() {
    return to <= from;
  }
}
