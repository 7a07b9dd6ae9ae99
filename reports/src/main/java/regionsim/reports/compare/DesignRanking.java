package regionsim.reports.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import regionsim.reports.compare.Decision.Kind;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.studies.runs.Sample;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/**
 * Finds the winner among the designs that carry the load. Each criterion in turn drops those that
 * are clearly worse than the best that is left.
 */
final class DesignRanking {
  private record Criterion(String topic, String label, Unit unit, ToDoubleFunction<Design> value) {
    Sample of(Design design) {
      return design.sample(value);
    }

    String text(Design design) {
      return Intervals.brief(of(design), unit::text);
    }
  }

  private DesignRanking() {}

  /** Latency counts for the shared operations: those of which every design had requests. */
  static Decision decide(List<Design> designs, List<OperationId> shared) {
    boolean onlyBulkLoads =
        designs.stream()
            .map(Design::result)
            .allMatch(run -> run.operations().isEmpty() && run.upkeep().bulkLoadedFiles() > 0);
    if (shared.isEmpty() && !onlyBulkLoads) {
      return new Decision(
          Kind.NOT_COMPARABLE,
          List.of(),
          "The designs have no operation in common. Give them the same workloads, with the same names for reads.");
    }
    List<Design> left = designs.stream().filter(Design::copes).toList();
    if (left.isEmpty()) {
      return noneCopes(designs);
    }
    List<Design> meeting = left.stream().filter(design -> design.runs().allMet()).toList();
    List<Design> fit = meeting.isEmpty() ? left : meeting;
    List<Design> out = designs.stream().filter(design -> !fit.contains(design)).toList();
    String others =
        (out.isEmpty() ? "" : " " + Words.capitalised(failures(out)) + ".")
            + (meeting.isEmpty() ? " No design that carries the load meets the objectives." : "");
    if (fit.size() == 1) {
      String alone = left.size() == 1 ? "carries the load." : "meets the objectives.";
      return new Decision(Kind.WINNER, fit, "It alone " + alone + others);
    }
    return rank(fit, shared, others);
  }

  private static Decision rank(List<Design> fit, List<OperationId> shared, String others) {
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
        Design next = ranked.get(1);
        String reason =
            "%s the lowest %s: %s, against %s for %s."
                .formatted(
                    criterion.equals(criteria.get(0))
                        ? "It has"
                        : "Of the designs that are level on "
                            + criteria.get(0).topic()
                            + ", it has",
                    criterion.label(),
                    criterion.text(best),
                    criterion.text(next),
                    next.label());
        return new Decision(Kind.WINNER, left, reason + others);
      }
    }
    return new Decision(
        Kind.TIE,
        left,
        "They are within 10% of each other, "
            + (fit.get(0).runs().count() > 1 ? "within the noise, " : "")
            + "or too close to matter, in tail latency, stall time,"
            + " servers, skew, write amplification and the size of their store files."
            + others);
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
    String failures = Words.capitalised(failures(designs)) + ".";
    if (least == 0) {
      // Full disks and piled-up files rule a design out without costing it a request.
      return new Decision(Kind.NONE_COPES, List.of(), failures);
    }
    List<Design> nearest =
        designs.stream()
            .filter(design -> !Unit.SHARE.exceeds(design.missedShare(), least))
            .toList();
    String closest =
        nearest.size() == designs.size()
            ? "None is clearly closer than the others"
            : "Closest: " + Decision.names(nearest);
    return new Decision(
        Kind.NONE_COPES,
        List.of(),
        "%s %s, with %s of requests failed or slow, as a mean over the operations."
            .formatted(failures, closest, Units.percent(least)));
  }

  /** Such as {@code ruled out: a (puts failed) and b (fell behind)}. */
  private static String failures(List<Design> designs) {
    return "ruled out: "
        + Words.listed(
            designs.stream()
                .map(
                    design ->
                        design.label()
                            + " ("
                            + (design.copes()
                                ? "missed an objective"
                                : design.headline().toLowerCase(Locale.ROOT))
                            + ")")
                .toList());
  }
}
