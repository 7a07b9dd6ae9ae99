package regionsim.client;

import java.util.List;
import regionsim.scenario.Workload;

/** How many requests a caller sends together, by Table.batch or through a BufferedMutator. */
public final class BatchSize {
  /** What a mutation takes on the client's heap beyond its cells: itself, its row and its maps. */
  private static final double MUTATION_OVERHEAD = 250;

  private BatchSize() {}

  /** A BufferedMutator sends once the callers' mutations, among these sources, overfill it. */
  public static double of(Callers callers, List<RequestSource> sources) {
    return Math.min(whole(callers, sources), Math.max(1, rows(callers.workload())));
  }

  /** The threads that get a batch. A load may have too few for all of them. */
  public static int threads(Workload workload, double batch) {
    return (int) Math.min(workload.threads(), Math.max(1, Math.floor(rows(workload) / batch)));
  }

  private static double rows(Workload workload) {
    return workload.pace() instanceof Workload.Pace.FlatOut load
        ? load.requests()
        : Double.POSITIVE_INFINITY;
  }

  private static double whole(Callers callers, List<RequestSource> sources) {
    Workload workload = callers.workload();
    if (workload.writeBuffer() == 0) {
      return workload.batch() / workload.sentShare();
    }
    double heap =
        sources.stream()
            .filter(source -> source.callers.equals(callers))
            .mapToDouble(source -> source.weight * (source.size.heap() + MUTATION_OVERHEAD))
            .sum();
    return Math.floor((double) workload.writeBuffer() / heap) + 1;
  }
}
