package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A flow has one mean size. Where an operation's sizes depend on the time or the key, as when one
 * tenant writes large values, each band of sizes becomes a flow of its own.
 */
final class SizeBands {
  private static final int GROUPS = 16;

  /** A group's mean size differs if it is off by both this share and ERRORS standard errors. */
  private static final double MARKEDLY = 0.1;

  private static final double ERRORS = 5;

  /** A band has at least this share of the requests or the bytes, as each one slows the run. */
  private static final double SMALLEST = 0.15;

  /** The requests of one operation with some sizes. */
  record Band(RequestBins bins, List<SampledRequest> drawn, Set<Integer> classes) {}

  private SizeBands() {}

  /** The bands of one operation, from the one with most requests down. */
  static List<Band> of(Sampler.Sample sample) {
    RequestBins all = new RequestBins();
    sample.bySize.values().forEach(all::add);
    List<SampledRequest> byKey = new ArrayList<>(sample.drawn);
    if (sample.bySize.size() > 1) {
      byKey.sort(Comparator.comparing(drawn -> drawn.row.identity));
    }
    if (sample.bySize.size() == 1 || !(varies(sample.drawn) || varies(byKey))) {
      return List.of(new Band(all, sample.drawn, sample.bySize.keySet()));
    }
    Map<Integer, List<SampledRequest>> classes =
        sample.drawn.stream().collect(Collectors.groupingBy(d -> sample.classOf(d.amount)));
    List<Band> bands = new ArrayList<>();
    Band band = new Band(new RequestBins(), new ArrayList<>(), new HashSet<>());
    for (Map.Entry<Integer, RequestBins> sizes : sample.bySize.entrySet()) {
      List<SampledRequest> drawn = classes.getOrDefault(sizes.getKey(), List.of());
      boolean full =
          (double) band.bins.count >= SMALLEST * (double) all.count
              || band.bins.amount >= SMALLEST * all.amount;
      if (full && !band.drawn.isEmpty() && !drawn.isEmpty()) {
        bands.add(band);
        band = new Band(new RequestBins(), new ArrayList<>(), new HashSet<>());
      }
      band.bins.add(sizes.getValue());
      band.drawn.addAll(drawn);
      band.classes.add(sizes.getKey());
    }
    bands.add(band);
    bands.forEach(each -> each.drawn.sort(Comparator.comparingLong(drawn -> drawn.line)));
    bands.sort(Comparator.comparingLong(each -> -each.bins.count));
    return bands;
  }

  /** Whether the mean size changes along the list by more than chance. */
  private static boolean varies(List<SampledRequest> drawn) {
    double mean = drawn.stream().mapToDouble(each -> each.amount).average().orElse(0);
    double variance =
        drawn.stream()
            .mapToDouble(each -> (each.amount - mean) * (each.amount - mean))
            .average()
            .orElse(0);
    int size = drawn.size() / GROUPS;
    for (int group = 0; group < GROUPS && size > 0; group++) {
      double own =
          drawn.subList(group * size, (group + 1) * size).stream()
                  .mapToDouble(each -> each.amount)
                  .sum()
              / size;
      if (Math.abs(own - mean) > Math.max(MARKEDLY * mean, ERRORS * Math.sqrt(variance / size))) {
        return true;
      }
    }
    return false;
  }
}
