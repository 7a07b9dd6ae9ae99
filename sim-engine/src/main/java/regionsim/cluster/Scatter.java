package regionsim.cluster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.apache.commons.math3.special.Erf;

/**
 * Real requests fall on regions by chance, so equal regions never hold equal amounts, and a flush
 * of the largest frees more than a smooth flow would: 8% more among 16 regions of 500 puts. Before
 * a forced flush, this deals out the deviations that chance would have given. They sum to zero, so
 * no request is made or lost.
 */
final class Scatter {
  /**
   * A deal touches every region, so beyond this many it is made less often, down to once a round.
   */
  private static final int FEW_REGIONS = 16;

  private final RegionServer server;
  private final SplittableRandom random;
  private double dealtAtLoad;
  private int flushesUntilNext;

  /** Evenly spaced quantiles of the normal distribution, which add no noise of their own. */
  private double[] quantiles = new double[0];

  Scatter(Context context, RegionServer server) {
    this.server = server;
    random = context.random().of("scatter", server.name);
  }

  void beforeForcedFlush() {
    if (--flushesUntilNext > 0) {
      return;
    }
    Map<Integer, List<Inflow>> bySource = new TreeMap<>();
    int regions = server.regions.size();
    flushesUntilNext =
        (int) Math.min(regions, (long) regions * regions / (FEW_REGIONS * FEW_REGIONS));
    for (Region region : server.regions) {
      region.memory.sync();
      for (Inflow inflow : region.inflows) {
        if (inflow.perLoad > 0) {
          bySource.computeIfAbsent(inflow.source.index, index -> new ArrayList<>()).add(inflow);
        }
      }
    }
    double load = server.intake.load.value();
    bySource.values().forEach(inflows -> deal(inflows, load - dealtAtLoad));
    dealtAtLoad = load;
  }

  private void deal(List<Inflow> inflows, double load) {
    shuffleQuantiles(inflows.size());
    double[] expected =
        inflows.stream()
            .mapToDouble(inflow -> Math.min(inflow.perLoad * load, inflow.unflushed()))
            .toArray();
    double[] dealt = new double[expected.length];
    Arrays.setAll(dealt, i -> Math.max(0, expected[i] + quantiles[i] * Math.sqrt(expected[i])));
    double scale = Arrays.stream(expected).sum() / Arrays.stream(dealt).sum();
    for (int i = 0; i < dealt.length && Double.isFinite(scale); i++) {
      inflows.get(i).region.memory.add(inflows.get(i), dealt[i] * scale - expected[i]);
    }
  }

  private void shuffleQuantiles(int count) {
    if (quantiles.length != count) {
      quantiles = new double[count];
      Arrays.setAll(quantiles, i -> Math.sqrt(2) * Erf.erfInv((2.0 * i + 1) / count - 1));
    }
    for (int i = count - 1; i > 0; i--) {
      int other = random.nextInt(i + 1);
      double swapped = quantiles[i];
      quantiles[i] = quantiles[other];
      quantiles[other] = swapped;
    }
  }
}
