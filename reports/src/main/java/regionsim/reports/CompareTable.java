package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import regionsim.reports.compare.Comparison;
import regionsim.reports.compare.Decision;
import regionsim.reports.compare.Design;
import regionsim.reports.compare.Price;
import regionsim.reports.compare.Row;
import regionsim.reports.compare.Section;
import regionsim.reports.text.Batches;
import regionsim.reports.text.Names;
import regionsim.reports.text.Screen;

/** A comparison in the terminal: the table, and then the verdict, which so stays on the screen. */
public final class CompareTable {
  private static final int LABEL = 27;
  private static final int NARROWEST = 12;
  private static final int WIDEST = 22;
  private static final int MOST_ITEMS = 5;

  private final List<String> lines = new ArrayList<>();
  private final Comparison comparison;
  private final int width;

  private CompareTable(Comparison comparison) {
    this.comparison = comparison;
    int longest =
        comparison.designs().stream().mapToInt(design -> design.label().length()).max().orElse(0);
    width = Math.max(NARROWEST, Math.min(WIDEST, longest)) + 1;
  }

  /** The text ends with a line feed. */
  public static String of(Comparison comparison, Path out) {
    CompareTable table = new CompareTable(comparison);
    table.lines.addAll(
        Screen.wrap(
            "",
            Names.brief(comparison.name(), 40)
                + ": "
                + comparison.outline()
                + "; * marks the best"));
    List<Integer> all = IntStream.range(0, comparison.designs().size()).boxed().toList();
    Batches.of(all, (Screen.WIDTH + 1 - LABEL) / table.width).forEach(table::columns);
    table.verdict();
    table.lines.add("Report: " + Names.printable(out.resolve(OutputFolder.REPORT).toString()));
    return String.join("\n", table.lines) + "\n";
  }

  private void columns(List<Integer> shown) {
    List<Design> designs = comparison.designs();
    lines.add("");
    line("", shown, i -> Names.brief(designs.get(i).name(), width - 1));
    line(
        "Verdict", shown, i -> designs.get(i).headline().replace("Kept up, with spikes", "Spikes"));
    for (Section section : comparison.sections()) {
      line(section.title(), shown, i -> section.paths().isEmpty() ? "" : section.paths().get(i));
      for (Row row : section.rows()) {
        if (row.isMain()) {
          line("  " + row.measure().label(), shown, i -> row.text(i) + (row.isBest(i) ? "*" : ""));
        }
      }
    }
  }

  private void line(String label, List<Integer> shown, Function<Integer, String> cell) {
    StringBuilder line = new StringBuilder(Screen.padded(Names.brief(label, LABEL - 1), LABEL));
    shown.forEach(i -> line.append(Screen.padded(cell.apply(i), width)));
    lines.add(line.toString().stripTrailing());
  }

  private void verdict() {
    Decision decision = comparison.decision();
    lines.add("");
    lines.addAll(Screen.wrap("", decision.headline() + ". " + decision.reason()));
    for (Price price : Price.of(comparison)) {
      lines.addAll(Screen.wrap("", price.lead()));
      price.items().stream()
          .limit(MOST_ITEMS)
          .forEach(item -> lines.addAll(Screen.wrap("  - ", item.text())));
      if (price.items().size() > MOST_ITEMS) {
        lines.add("  and " + (price.items().size() - MOST_ITEMS) + " more in the report");
      }
    }
    comparison.caveats().forEach(caveat -> lines.addAll(Screen.wrap("", caveat)));
  }
}
