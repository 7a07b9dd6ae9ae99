package regionsim.existing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoublePredicate;
import java.util.function.ToDoubleFunction;
import regionsim.client.RequestSource;
import regionsim.numeric.Bisection;
import regionsim.region.Region;
import regionsim.region.TableDescriptor;
import regionsim.regionserver.RegionServer;
import regionsim.scenario.ExistingData;
import regionsim.scenario.Workload;
import regionsim.store.Store;

/**
 * Gives a server's MemStores and its WAL the edits that are unflushed at time zero. Each region is
 * somewhere between two flushes, at the rates of that moment, and the regions are spread evenly
 * over all stages.
 */
public final class ExistingEdits {
  /** Steps of this size round a circle spread any number of points evenly. */
  private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

  /** Nothing starts exactly at a limit. */
  private static final double BELOW = 0.995;

  private final RegionServer server;
  private final FlushLimits limits;
  private final SplittableRandom random;
  private final List<Filling> regions = new ArrayList<>();
  private final double walRate;

  /** A region with the writes a second of each of its table's writers. */
  private static final class Filling {
    final Region region;
    final double[] rates;

    Filling(Region region, double[] rates) {
      this.region = region;
      this.rates = rates;
    }

    double sum(ToDoubleFunction<RequestSource> measure) {
      double sum = 0;
      for (int i = 0; i < rates.length; i++) {
        sum += rates[i] * measure.applyAsDouble(region.writes.source(i));
      }
      return sum;
    }

    double heapRate() {
      return sum(source -> source.size.heap());
    }

    double heapRate(Store store) {
      return sum(source -> source.sizeIn(store.family.name).heap());
    }
  }

  private record Unflushed(Filling filling, Store store, double age) {}

  private ExistingEdits(RegionServer server) {
    this.server = server;
    limits = new FlushLimits(server.env());
    random = server.env().random().of("existing edits", server.name());
    for (Region region : server.regions().all()) {
      if (region.info.created() < 0) {
        double[] rates = new double[region.writes.sources()];
        Arrays.setAll(rates, i -> rateOf(region, i));
        regions.add(new Filling(region, rates));
      }
    }
    regions.removeIf(filling -> filling.heapRate() <= 0);
    walRate =
        regions.stream()
            .mapToDouble(each -> each.sum(w -> w.logged ? w.size.wal(w.table) : 0))
            .sum();
  }

  /** The server's regions must be attached, and not serve yet. */
  public static void fill(RegionServer server) {
    new ExistingEdits(server).fill();
  }

  /** A load that goes as fast as it can begins with the run. */
  private static double rateOf(Region region, int writer) {
    RequestSource source = region.writes.source(writer);
    return source.usesMemStore() && source.callers.workload().pace() instanceof Workload.Pace.Due
        ? source.rate() * region.writes.keys(writer).share(source.ordinal())
        : 0;
  }

  private void fill() {
    double largest = largestUnderPressure();
    double stage = random.nextDouble();
    List<Unflushed> all = new ArrayList<>();
    for (Filling filling : regions) {
      stage = (stage + GOLDEN) % 1;
      all.addAll(ages(filling, interval(filling, largest), stage));
    }
    double shrink = Math.min(1, BELOW * limits.lowMark() / heapOf(all));
    all.sort(Comparator.comparingDouble(Unflushed::age).reversed());
    double logged = all.isEmpty() ? 0 : -shrink * all.get(0).age;
    for (Unflushed edits : all) {
      double since = -shrink * edits.age;
      server.wal().assumeWritten(logged, since, walRate);
      logged = since;
      edits.filling.region.memory.assumeEdits(edits.store, since, edits.filling.rates);
    }
    server.wal().assumeWritten(logged, 0, walRate);
  }

  /**
   * The size at which regions are flushed to keep all MemStores at the low mark, if they reach it.
   */
  private double largestUnderPressure() {
    DoublePredicate fits =
        size ->
            regions.stream().mapToDouble(each -> each.heapRate() * interval(each, size) / 2).sum()
                <= limits.lowMark();
    return fits.test(Double.POSITIVE_INFINITY)
        ? Double.POSITIVE_INFINITY
        : Bisection.largest(2 * limits.lowMark(), 1, 0.002, fits);
  }

  /** The time between a region's flushes. */
  private double interval(Filling filling, double largest) {
    double size = Math.min(largest, filling.region.table.flush().size());
    return Math.min(size / filling.heapRate(), oldestEdit(filling));
  }

  private double oldestEdit(Filling filling) {
    TableDescriptor table = filling.region.table;
    double byChanges = table.flush().perChanges() / filling.sum(source -> 1);
    double oldest = Math.min(byChanges, limits.oldestEdit(table, walRate));
    ExistingData data = server.env().scenario().table(table.name).existing().orElseThrow();
    return Math.min(oldest, data.age().orElse(Double.POSITIVE_INFINITY));
  }

  /** Where only large stores are flushed, a small one has sat out some of its region's flushes. */
  private List<Unflushed> ages(Filling filling, double interval, double stage) {
    Region region = filling.region;
    double large = region.table.flush().largeStore();
    boolean anyLarge =
        region.stores.stream().anyMatch(store -> filling.heapRate(store) * interval > large);
    List<Unflushed> ages = new ArrayList<>();
    for (Store store : region.stores) {
      double rate = filling.heapRate(store);
      if (rate > 0) {
        double flushes =
            anyLarge
                ? Math.min(Math.ceil(large / (rate * interval)), oldestEdit(filling) / interval)
                : 1;
        double age = interval * (stage + random.nextInt((int) Math.max(1, flushes)));
        ages.add(new Unflushed(filling, store, age));
      }
    }
    double shrink = Math.min(1, BELOW * region.table.flush().size() / heapOf(ages));
    return ages.stream()
        .map(each -> new Unflushed(filling, each.store, shrink * each.age))
        .toList();
  }

  private static double heapOf(List<Unflushed> edits) {
    return edits.stream().mapToDouble(each -> each.age * each.filling.heapRate(each.store)).sum();
  }
}
