package regionsim.cluster;

import java.util.List;
import regionsim.client.Callers;
import regionsim.scenario.Workload;

/** How many of a workload's requests a caller sends together. */
final class Batches {
  /** What a mutation takes on the client's heap beyond its cells: itself, its row and its maps. */
  private static final double MUTATION_OVERHEAD = 250;

  private Batches() {}

  /** {@code sources} are the workload's. A BufferedMutator sends once its buffer is over full. */
  static double size(Callers callers, List<Source> sources) {
    Workload workload = callers.workload();
    if (workload.writeBuffer() == 0) {
      return workload.batch();
    }
    double heap =
        sources.stream()
            .mapToDouble(source -> source.weight * (source.size.heap() + MUTATION_OVERHEAD))
            .sum();
    return Math.floor((double) workload.writeBuffer() / heap) + 1;
  }
}
