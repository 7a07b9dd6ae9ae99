package regionsim.reports.compare;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import regionsim.reports.findings.VerdictText;
import regionsim.scenario.Scenario;
import regionsim.studies.compare.Decision;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.Noise;
import regionsim.studies.compare.OperationId;
import regionsim.studies.compare.Tradeoff;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A comparison in words: which design wins, why, and what to bear in mind. */
public record ComparisonText(DesignComparison comparison) {
  /** The comparison in a few words, to follow its name. */
  public String outline() {
    Scenario first = comparison.designs().get(0).result().scenario();
    return "%s, %s each, %s"
        .formatted(
            Units.count(comparison.designs().size(), "design"),
            Units.runLength(first),
            Intervals.seeds(first.seed(), comparison.seeds()));
  }

  public String headline() {
    return switch (comparison.decision().kind()) {
      case WINNER -> names(comparison.decision().winners()) + " wins";
      case TIE -> names(comparison.decision().winners()) + " tie";
      case NONE_COPES -> "No design carries the load";
      case NOT_COMPARABLE -> "No winner";
    };
  }

  public String reason() {
    Decision decision = comparison.decision();
    String reason =
        switch (decision.kind()) {
          case WINNER -> decision.lead().map(this::margin).orElseGet(this::alone) + ruledOut();
          case TIE ->
              "They are within 10% of each other, "
                  + (comparison.seeds() > 1 ? "within the noise, " : "")
                  + "or too close to matter, in tail latency, stall time,"
                  + " servers, skew, write amplification and the size of their store files."
                  + ruledOut();
          case NONE_COPES -> ruledOut().strip() + closest(decision.closest());
          case NOT_COMPARABLE ->
              "The designs have no operation in common. Give them the same workloads, with the same names for reads.";
        };
    boolean met = decision.winners().stream().allMatch(design -> design.runs().allMet());
    return reason + (met ? "" : " No design that carries the load meets the objectives.");
  }

  /** Sentences on where the designs did not meet on equal terms, and on what chance explains. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    List<OperationId> shared = comparison.shared();
    for (OperationId id : comparison.operations()) {
      if (shared.contains(id)) {
        comparison.unequalLoads(id).ifPresent(loads -> caveats.add(unequal(id, loads)));
      } else {
        caveats.add(
            "Not every design has requests of " + id.label() + ", so its latency decides nothing.");
      }
    }
    if (comparison.hasUnequalServers()) {
      caveats.add("The designs differ in hardware or heap, and what that costs is not counted.");
    }
    Noise.of(comparison).forEach(noise -> caveats.add(noise(noise)));
    return caveats;
  }

  /** The sentence that stands before the items of a trade-off. */
  public static String lead(Tradeoff tradeoff) {
    return tradeoff.items().isEmpty()
        ? "No other design is clearly better than " + tradeoff.winner().label() + " at anything."
        : "The price of " + tradeoff.winner().label() + ":";
  }

  /** Such as {@code recent p99: 2.1 s, against 8 ms for timestamp}. */
  public static String item(Tradeoff.Item item) {
    return "%s: %s, against %s for %s"
        .formatted(
            item.section().label(item.row()),
            item.row().text(item.winner()),
            item.row().text(item.rival()),
            item.rivalDesign().label());
  }

  private String margin(Decision.Lead lead) {
    Decision.Criterion by = lead.deciding();
    return "%s the lowest %s: %s, against %s for %s."
        .formatted(
            by.equals(lead.first())
                ? "It has"
                : "Of the designs that are level on " + lead.first().topic() + ", it has",
            by.label(),
            Intervals.brief(by.of(comparison.decision().winners().get(0)), by.unit()::text),
            Intervals.brief(by.of(lead.runnerUp()), by.unit()::text),
            lead.runnerUp().label());
  }

  private String alone() {
    boolean othersCope = comparison.decision().ruledOut().stream().anyMatch(Design::copes);
    return othersCope ? "It alone meets the objectives." : "It alone carries the load.";
  }

  private String ruledOut() {
    List<String> each = new ArrayList<>();
    for (Design design : comparison.decision().ruledOut()) {
      String why = design.copes() ? "missed an objective" : VerdictText.of(design.runs());
      each.add(design.label() + " (" + why.toLowerCase(Locale.ROOT) + ")");
    }
    return each.isEmpty() ? "" : " Ruled out: " + Words.listed(each) + ".";
  }

  private String closest(List<Design> closest) {
    return closest.isEmpty()
        ? ""
        : " %s, with %s of requests failed or slow, as a mean over the operations."
            .formatted(
                closest.size() == comparison.designs().size()
                    ? "None is clearly closer than the others"
                    : "Closest: " + names(closest),
                Units.percent(
                    closest.stream().mapToDouble(Design::missedShare).min().orElseThrow()));
  }

  private static String unequal(OperationId id, DoubleSummaryStatistics loads) {
    return "The designs were offered different loads of %s, from %s to %s."
        .formatted(id.label(), Units.count(loads.getMin()), Units.count(loads.getMax(), "request"));
  }

  private static String noise(Noise noise) {
    String pair = noise.design().label() + " against " + noise.reference().label();
    if (noise.beyond().isEmpty()) {
      return pair + ": every difference is within the noise.";
    }
    return noise.within().isEmpty()
        ? pair + ": every difference is beyond the noise."
        : pair
            + ": within the noise in "
            + Words.listed(noise.within())
            + "; beyond it in the rest.";
  }

  private static String names(List<Design> designs) {
    return Words.listed(designs.stream().map(Design::label).toList());
  }
}
