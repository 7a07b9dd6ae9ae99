package regionsim.reports;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import regionsim.reports.sweep.SweepText;
import regionsim.reports.text.Columns;
import regionsim.studies.text.Words;

/** A sweep in the terminal. */
public final class SweepTable {
  private static final int WIDEST = 110;
  private static final int LONGEST_CELL = 26;
  private static final int MOST_SENTENCES = 8;

  private SweepTable() {}

  /** Shows as many figures as fit, and then the cliff. */
  public static String of(SweepText text, Path out) {
    TerminalText lines = new TerminalText(text.sweep().name(), text.outline());
    int figures = text.trends().size();
    while (figures > 1 && table(text, figures).stream().anyMatch(line -> line.length() > WIDEST)) {
      figures--;
    }
    lines.add("").add(table(text, figures)).add("", text.headline() + ".");
    List<String> cliffs = text.cliffs();
    cliffs.stream().limit(MOST_SENTENCES).forEach(lines::wrap);
    if (cliffs.size() > MOST_SENTENCES) {
      lines.add("The report has " + (cliffs.size() - MOST_SENTENCES) + " more.");
    }
    return lines.end(out);
  }

  private static List<String> table(SweepText text, int figures) {
    List<List<String>> rows = text.table(figures);
    List<List<String>> lines = heading(rows.get(0));
    rows.stream().skip(1).forEach(row -> lines.add(row.stream().map(SweepTable::cell).toList()));
    return Columns.of(lines);
  }

  /** A long objective goes on in a second line, as its end tells it from others. */
  private static List<List<String>> heading(List<String> labels) {
    List<String> upper = new ArrayList<>();
    List<String> lower = new ArrayList<>();
    for (String label : labels) {
      int gap = label.length() > LONGEST_CELL ? label.indexOf(' ', label.length() / 2 - 3) : -1;
      upper.add(cell(label.substring(0, Math.max(0, gap))));
      lower.add(cell(label.substring(gap + 1)));
    }
    return new ArrayList<>(
        upper.stream().allMatch(String::isEmpty) ? List.of(lower) : List.of(upper, lower));
  }

  /** Shortens a cell. A long setting's name keeps its end, which says most. */
  private static String cell(String text) {
    return text.length() > LONGEST_CELL && text.matches("\\w+(\\.[\\w-]+)+")
        ? "..." + text.substring(text.length() - LONGEST_CELL + 3).replaceFirst("^[^.]*\\.", "")
        : Words.brief(text, LONGEST_CELL);
  }
}
