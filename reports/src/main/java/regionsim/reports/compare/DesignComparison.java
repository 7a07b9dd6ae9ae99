package regionsim.reports.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import regionsim.reports.findings.TotalsText;
import regionsim.scenario.ClusterSpec;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.Units;

/**
 * Designs that ran for the same time on the same seeds.
 *
 * @param operations those of any design, writes first
 */
public record DesignComparison(
    String name,
    List<Design> designs,
    List<OperationId> operations,
    List<Section> sections,
    Decision decision) {
  /** As many as a chart has colours for. */
  public static final int MOST_DESIGNS = 12;

  public static DesignComparison of(String name, List<Design> designs) {
    List<OperationId> operations =
        designs.stream()
            .flatMap(design -> design.result().operations().stream())
            .map(OperationId::of)
            .distinct()
            .sorted(Comparator.comparing(OperationId::read))
            .toList();
    List<OperationId> shared = operations.stream().filter(id -> isShared(id, designs)).toList();
    return new DesignComparison(
        name,
        designs,
        operations,
        Section.of(designs, operations),
        DesignRanking.decide(designs, shared));
  }

  public double duration() {
    return designs.get(0).result().scenario().duration();
  }

  public double warmUp() {
    return designs.get(0).result().scenario().warmUp();
  }

  /** The comparison in a few words, to follow its name. */
  public String outline() {
    return "%s, %s each, %s"
        .formatted(
            Units.count(designs.size(), "design"),
            TotalsText.length(designs.get(0).result().scenario()),
            Intervals.seeds(designs.get(0).result().scenario().seed(), seeds()));
  }

  public int seeds() {
    return designs.get(0).runs().count();
  }

  public List<ComparedObjective> objectives() {
    return ComparedObjective.of(designs.stream().map(Design::runs).toList());
  }

  /** Sentences on where the designs did not meet on equal terms, and on what chance explains. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    for (OperationId id : operations) {
      List<Double> offered = designs.stream().map(design -> offered(id, design)).toList();
      double least = Collections.min(offered);
      double most = Collections.max(offered);
      if (!isShared(id, designs)) {
        caveats.add(
            "Not every design has requests of %s, so its latency decides nothing."
                .formatted(id.label()));
      } else if (Unit.COUNT.exceeds(most, least)) {
        caveats.add(
            "The designs were offered different loads of %s, from %s to %s."
                .formatted(id.label(), Units.count(least), Units.count(most, "request")));
      }
    }
    if (designs.stream().map(DesignComparison::server).distinct().count() > 1) {
      caveats.add("The designs differ in hardware or heap, and what that costs is not counted.");
    }
    caveats.addAll(Noise.of(this));
    return caveats;
  }

  private static List<Object> server(Design design) {
    ClusterSpec cluster = design.result().scenario().cluster();
    return List.of(cluster.hardware(), cluster.heap());
  }

  private static boolean isShared(OperationId id, List<Design> designs) {
    return designs.stream().allMatch(design -> offered(id, design) > 0);
  }

  private static double offered(OperationId id, Design design) {
    return design.operation(id).map(operation -> operation.requests().offered()).orElse(0.0);
  }
}
