package regionsim.studies.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.studies.compare.Decision.Criterion;
import regionsim.studies.compare.Decision.Kind;

/**
 * Finds the winner among the designs that carry the load. Each criterion in turn drops those that
 * are clearly worse than the best that is left.
 */
final class DesignRanking {
  private DesignRanking() {}

  /** Latency counts for the shared operations: those of which every design had requests. */
  static Decision decide(List<Design> designs, List<OperationId> shared) {
    boolean onlyBulkLoads =
        designs.stream()
            .map(Design::result)
            .allMatch(run -> run.operations().isEmpty() && run.upkeep().bulkLoadedFiles() > 0);
    if (shared.isEmpty() && !onlyBulkLoads) {
      return new Decision(Kind.NOT_COMPARABLE, List.of(), List.of(), Optional.empty(), List.of());
    }
    List<Design> left = designs.stream().filter(Design::copes).toList();
    if (left.isEmpty()) {
      return noneCopes(designs);
    }
    List<Design> meeting = left.stream().filter(design -> design.runs().allMet()).toList();
    List<Design> fit = meeting.isEmpty() ? left : meeting;
    List<Design> out = designs.stream().filter(design -> !fit.contains(design)).toList();
    return fit.size() == 1
        ? new Decision(Kind.WINNER, fit, out, Optional.empty(), List.of())
        : rank(fit, shared, out);
  }

  private static Decision rank(List<Design> fit, List<OperationId> shared, List<Design> out) {
    List<Design> left = fit;
    List<Criterion> criteria = criteria(left, shared);
    for (Criterion criterion : criteria) {
      List<Design> ranked =
          left.stream()
              .sorted(Comparator.comparingDouble(design -> criterion.of(design).mean()))
              .toList();
      Design best = ranked.get(0);
      left =
          left.stream()
              .filter(design -> !criterion.unit().exceeds(criterion.of(design), criterion.of(best)))
              .toList();
      if (left.size() == 1) {
        Decision.Lead lead = new Decision.Lead(criteria.get(0), criterion, ranked.get(1));
        return new Decision(Kind.WINNER, left, out, Optional.of(lead), List.of());
      }
    }
    return new Decision(Kind.TIE, left, out, Optional.empty(), List.of());
  }

  private static List<Criterion> criteria(List<Design> designs, List<OperationId> shared) {
    List<Criterion> criteria = new ArrayList<>();
    if (designs.stream().noneMatch(design -> design.result().upkeep().loads().isEmpty())) {
      criteria.add(whole("time to load the rows", Measures.LOAD_TIME));
    }
    if (!shared.isEmpty()) {
      Collections.addAll(criteria, latency(Measures.P99, shared), latency(Measures.P999, shared));
    }
    Collections.addAll(
        criteria,
        whole("stall time", Measures.STALLS),
        whole("number of servers", Measures.SERVERS),
        whole("share of writes on one server at a time", Measures.SKEW),
        whole("write amplification", Measures.WRITE_AMPLIFICATION),
        whole("use of disk", Measures.DISK));
    return criteria;
  }

  /** In a geometric mean, halving any operation's latency counts the same, be it rare or slow. */
  private static Criterion latency(Measure<Operation> measure, List<OperationId> shared) {
    String label =
        shared.size() == 1
            ? shared.get(0).label() + " " + measure.label()
            : measure.label() + " over all operations (their geometric mean)";
    return new Criterion(
        measure.label(),
        label,
        measure.unit(),
        design ->
            Math.exp(
                shared.stream()
                    .mapToDouble(
                        id -> measure.value().applyAsDouble(design.operation(id).orElseThrow()))
                    // A request that never finished took at least the run.
                    .map(
                        seconds ->
                            Math.log(
                                Double.isNaN(seconds)
                                    ? design.result().scenario().duration()
                                    : seconds))
                    .average()
                    .orElseThrow()));
  }

  private static Criterion whole(String label, Measure<Result> measure) {
    return new Criterion(
        label, label, measure.unit(), design -> measure.value().applyAsDouble(design.result()));
  }

  private static Decision noneCopes(List<Design> designs) {
    double least = designs.stream().mapToDouble(Design::missedShare).min().orElseThrow();
    // Full disks and piled-up files rule a design out without costing it a request.
    List<Design> closest =
        designs.stream()
            .filter(design -> least > 0 && !Unit.SHARE.exceeds(design.missedShare(), least))
            .toList();
    return new Decision(Kind.NONE_COPES, List.of(), designs, Optional.empty(), closest);
  }
}
