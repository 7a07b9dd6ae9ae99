package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import regionsim.reports.compare.ComparedObjective;
import regionsim.reports.compare.ComparisonText;
import regionsim.reports.findings.VerdictText;
import regionsim.reports.text.Screen;
import regionsim.studies.compare.CategoryRow;
import regionsim.studies.compare.ComparisonRow;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.Section;
import regionsim.studies.compare.Tradeoff;
import regionsim.studies.text.Words;

/** A comparison in the terminal: the table, and last the verdict, so that it stays in sight. */
public final class CompareTable {
  private static final int LABEL = 27;
  private static final int LONGEST_NAME = 20;
  private static final int MOST_ITEMS = 5;

  /**
   * Four designs fit 80 columns. More make the table wider, and past this width it continues below.
   */
  private static final int WIDEST = 120;

  private final DesignComparison comparison;
  private final ComparisonText words;
  private final TerminalText text;

  private CompareTable(DesignComparison comparison) {
    this.comparison = comparison;
    words = new ComparisonText(comparison);
    text = new TerminalText(comparison.name(), words.outline() + "; * marks the best");
  }

  public static String of(DesignComparison comparison, Path out) {
    CompareTable table = new CompareTable(comparison);
    table.table();
    table.verdict();
    return table.text.end(out);
  }

  /** A label, and each design's cell. */
  private record Line(String label, IntFunction<String> cell) {}

  private void table() {
    List<Line> rows = rows();
    List<StringBuilder> block = labels(rows);
    for (int design = 0; design < comparison.designs().size(); design++) {
      List<String> cells = cells(rows, design);
      int width = cells.stream().mapToInt(Screen::width).max().orElse(0) + 2;
      if (Screen.width(block.get(0).toString()) + width > WIDEST) {
        print(block);
        block = labels(rows);
      }
      for (int i = 0; i < cells.size(); i++) {
        block.get(i).append(Screen.padded(cells.get(i), width));
      }
    }
    print(block);
  }

  private static List<StringBuilder> labels(List<Line> rows) {
    return rows.stream().map(row -> new StringBuilder(Screen.padded(row.label(), LABEL))).toList();
  }

  private static List<String> cells(List<Line> rows, int design) {
    return rows.stream().map(row -> row.cell().apply(design)).toList();
  }

  private List<Line> rows() {
    List<Design> designs = comparison.designs();
    List<Line> rows = new ArrayList<>();
    rows.add(new Line("", i -> Words.brief(designs.get(i).name(), LONGEST_NAME)));
    rows.add(new Line("Verdict", i -> VerdictText.brief(designs.get(i).runs())));
    if (!ComparedObjective.of(comparison).isEmpty()) {
      rows.add(new Line("Objectives", i -> ""));
      ComparedObjective.of(comparison).forEach(row -> rows.addAll(of(row)));
    }
    comparison.sections().forEach(section -> rows.addAll(of(section)));
    return rows;
  }

  /** A long objective has a line to itself, as its end tells it from others. */
  private static List<Line> of(ComparedObjective row) {
    String label = "  " + row.label();
    return Screen.width(label) < LABEL
        ? List.of(new Line(label, row::text))
        : List.of(new Line(Words.brief(label, Screen.WIDTH), i -> ""), new Line("", row::text));
  }

  /** A section's lines, of which there are none if it has nothing to tell. */
  private static List<Line> of(Section section) {
    List<Line> rows = new ArrayList<>();
    for (ComparisonRow row :
        section.rows().stream().filter(ComparisonRow::isMainOrTelling).toList()) {
      rows.add(
          new Line("  " + row.measure().label(), i -> row.text(i) + (row.isBest(i) ? "*" : "")));
    }
    Optional<CategoryRow> kinds = section.kinds();
    if (section.operation().isPresent() || !rows.isEmpty()) {
      String title =
          section.title()
              + kinds
                  .filter(each -> section.operation().isEmpty())
                  .map(each -> ", " + each.label())
                  .orElse("");
      rows.add(
          0,
          new Line(Words.brief(title, LABEL - 1), i -> kinds.map(each -> each.text(i)).orElse("")));
    }
    return rows;
  }

  private void print(List<StringBuilder> block) {
    text.add("").add(block.stream().map(line -> line.toString().stripTrailing()).toList());
  }

  private void verdict() {
    text.add("").wrap(words.headline() + ". " + words.reason());
    for (Tradeoff price : Tradeoff.of(comparison)) {
      text.wrap(ComparisonText.lead(price));
      price.items().stream()
          .limit(MOST_ITEMS)
          .forEach(item -> text.add(Screen.wrap("  - ", ComparisonText.item(item))));
      if (price.items().size() > MOST_ITEMS) {
        text.add("  and " + (price.items().size() - MOST_ITEMS) + " more in the report");
      }
    }
    words.caveats().forEach(text::wrap);
  }
}
