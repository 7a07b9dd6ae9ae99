package regionsim.studies.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import regionsim.scenario.ClusterSpec;

/**
 * Designs that ran for the same time on the same seeds.
 *
 * @param operations the operations that any design has, writes first
 */
public record DesignComparison(
    String name,
    List<Design> designs,
    List<OperationId> operations,
    List<Section> sections,
    Decision decision) {
  /** A chart has colours for no more designs than this. */
  public static final int MOST_DESIGNS = 12;

  public static DesignComparison of(String name, List<Design> designs) {
    List<OperationId> operations =
        designs.stream()
            .flatMap(design -> design.result().operations().stream())
            .map(OperationId::of)
            .distinct()
            .sorted(Comparator.comparing(OperationId::read))
            .toList();

    return new DesignComparison(
        name,
        designs,
        operations,
        Section.of(designs, operations),
        DesignRanking.decide(designs, shared(operations, designs)));
  }

  public double duration() {
    return designs.get(0).result().scenario().duration();
  }

  public double warmUp() {
    return designs.get(0).result().scenario().warmUp();
  }

  public int seeds() {
    return designs.get(0).runs().count();
  }

  /** The winners, then the winners among the rest, and so on while any carries the load. */
  public List<List<Design>> places() {
    List<List<Design>> places = new ArrayList<>();
    List<Design> rest = new ArrayList<>(designs);
    List<Design> best = decision.winners();
    while (!best.isEmpty()) {
      places.add(best);
      rest.removeAll(best);
      best = rest.isEmpty() ? List.of() : DesignRanking.decide(rest, shared()).winners();
    }
    return places;
  }

  /** The operations of which every design had requests. Only their latency decides anything. */
  public List<OperationId> shared() {
    return shared(operations, designs);
  }

  /** The requests of an operation that the designs were offered, if those clearly differ. */
  public Optional<DoubleSummaryStatistics> unequalLoads(OperationId id) {
    return Optional.of(
            designs.stream().mapToDouble(design -> offered(id, design)).summaryStatistics())
        .filter(loads -> Unit.COUNT.exceeds(loads.getMax(), loads.getMin()));
  }

  public boolean hasUnequalServers() {
    return designs.stream().map(DesignComparison::server).distinct().count() > 1;
  }

  private static List<Object> server(Design design) {
    ClusterSpec cluster = design.result().scenario().cluster();
    return List.of(cluster.hardware(), cluster.heap());
  }

  private static List<OperationId> shared(List<OperationId> operations, List<Design> designs) {
    return operations.stream()
        .filter(id -> designs.stream().allMatch(design -> offered(id, design) > 0))
        .toList();
  }

  private static double offered(OperationId id, Design design) {
    return design.operation(id).map(operation -> operation.requests().offered()).orElse(0.0);
  }
}
