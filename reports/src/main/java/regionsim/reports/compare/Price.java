package regionsim.reports.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a winner is clearly worse at than the best other design.
 *
 * @param items the main measures first, each kind by the size of the gap
 */
public record Price(Design winner, List<Item> items) {
  /** One measure, with the winner's value and the rival's. */
  public record Item(Section section, Row row, int winner, int rival, Design rivalDesign) {
    /** Such as {@code recent p99: 2.1 s, against 8 ms for timestamp}. */
    public String text() {
      String subject = section.operation().isPresent() ? section.title() + " " : "";
      return "%s%s: %s, against %s for %s"
          .formatted(
              subject,
              row.measure().label(),
              row.text(winner),
              row.text(rival),
              rivalDesign.label());
    }

    private double gap() {
      return row.values().get(winner) / row.values().get(rival);
    }
  }

  /** One for each winner. */
  public static List<Price> of(Comparison comparison) {
    return comparison.decision().winners().stream().map(winner -> of(winner, comparison)).toList();
  }

  private static Price of(Design design, Comparison comparison) {
    int winner = comparison.designs().indexOf(design);
    List<Item> items = new ArrayList<>();
    for (Section section : comparison.sections()) {
      boolean hasP99 = false;
      for (Row row : section.rows()) {
        Optional<Integer> rival = row.betterThan(winner);
        boolean repeats = hasP99 && row.measure().equals(Measures.P999);
        if (rival.isPresent() && row.measure().role() != Measure.Role.CONTEXT && !repeats) {
          items.add(
              new Item(section, row, winner, rival.get(), comparison.designs().get(rival.get())));
          hasP99 |= row.measure().equals(Measures.P99);
        }
      }
    }
    items.sort(
        Comparator.comparing((Item item) -> item.row().measure().role())
            .thenComparing(Item::gap, Comparator.reverseOrder()));
    return new Price(design, items);
  }

  /** What stands before the items. */
  public String lead() {
    return items.isEmpty()
        ? "No other design is clearly better than " + winner.label() + " at anything."
        : "The price of " + winner.label() + ":";
  }
}
