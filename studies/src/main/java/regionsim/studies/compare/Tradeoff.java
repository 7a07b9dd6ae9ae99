package regionsim.studies.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What a winner is clearly worse at than the best other design.
 *
 * @param items latencies, then the other main measures, then details; each by the size of the gap
 */
public record Tradeoff(Design winner, List<Item> items) {
  /** One measure, with the winner's value and the rival's. */
  public record Item(
      Section section, ComparisonRow row, int winner, int rival, Design rivalDesign) {

    private boolean isLatency() {
      return row.measure().unit() == Unit.LATENCY;
    }

    private double gap() {
      return row.values().get(winner) / row.values().get(rival);
    }
  }

  /** A trade-off for each winner. */
  public static List<Tradeoff> of(DesignComparison comparison) {
    return comparison.decision().winners().stream().map(winner -> of(winner, comparison)).toList();
  }

  private static Tradeoff of(Design design, DesignComparison comparison) {
    int winner = comparison.designs().indexOf(design);
    List<Item> items = new ArrayList<>();
    for (Section section : comparison.sections()) {
      List<Item> worse = new ArrayList<>();
      for (ComparisonRow row : section.rows()) {
        if (row.measure().role().isJudged()) {
          row.betterThan(winner)
              .ifPresent(
                  rival ->
                      worse.add(
                          new Item(section, row, winner, rival, comparison.designs().get(rival))));
        }
      }
      // One item says that an operation is slower: p99, or else the widest gap.
      worse.stream()
          .filter(Item::isLatency)
          .max(
              Comparator.comparing((Item item) -> item.row().measure().equals(Measures.P99))
                  .thenComparing(Item::gap))
          .ifPresent(items::add);
      worse.stream().filter(item -> !item.isLatency()).forEach(items::add);
    }
    items.sort(
        Comparator.comparing((Item item) -> item.row().measure().role())
            .thenComparing(item -> !item.isLatency())
            .thenComparing(Item::gap, Comparator.reverseOrder()));
    return new Tradeoff(design, items);
  }
}
