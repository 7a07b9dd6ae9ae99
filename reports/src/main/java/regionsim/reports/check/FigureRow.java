package regionsim.reports.check;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.text.Columns;
import regionsim.studies.check.CheckedFigure;
import regionsim.studies.check.FigureError;
import regionsim.studies.compare.Unit;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** One line of the table that sets real figures beside simulated ones. */
public record FigureRow(
    String label,
    boolean indented,
    String real,
    String simulated,
    String error,
    String source,
    boolean holds,
    boolean tooFew) {
  private static final int NAME_LENGTH = 24;

  public static FigureRow of(FigureError figure) {
    String low = text(figure, figure.low());
    String high = text(figure, figure.high());
    return new FigureRow(
        Words.brief(figure.label(), 40),
        false,
        low.equals(high) ? low : low + " to " + high,
        text(figure, figure.simulated()),
        error(figure),
        "",
        figure.holds(),
        false);
  }

  /** A table's line needs only its name if it stands beneath the line for all tables. */
  static FigureRow of(CheckedFigure figure, boolean hasTotal) {
    FigureRow row = of(figure.error());
    String name = Words.brief(figure.table(), NAME_LENGTH);
    String label = name.isEmpty() ? row.label : hasTotal ? name : row.label + ", " + name;
    return new FigureRow(
        label,
        hasTotal && !name.isEmpty(),
        row.real,
        row.simulated,
        row.error,
        Words.of(figure.source()),
        row.holds,
        figure.tooFew());
  }

  /** The table for a terminal, with its header. */
  public static List<String> lines(List<FigureRow> rows) {
    boolean sources = rows.stream().anyMatch(row -> !row.source.isEmpty());
    List<List<String>> cells = new ArrayList<>();
    cells.add(List.of("Figure", "Real", "Simulated", "Error", sources ? "From" : ""));
    rows.forEach(
        row ->
            cells.add(
                List.of(
                    (row.indented ? "  " : "") + row.label,
                    row.real,
                    row.simulated,
                    row.error,
                    row.source,
                    !row.holds ? "MISS" : row.tooFew ? "too few" : "")));
    return Columns.of(cells);
  }

  static String text(FigureError figure, double value) {
    if (value == FigureError.NEVER && figure.unit() == Unit.SECONDS) {
      return "never";
    }
    return figure.floor() > 0 && value <= figure.floor()
        ? "\u2264" + figure.unit().text(value)
        : figure.unit().text(value);
  }

  /** Relative to the real figure, so that a model with three times as much is 200% off. */
  private static String error(FigureError figure) {
    boolean never =
        figure.unit() == Unit.SECONDS
            && Math.max(figure.simulated(), figure.real()) == FigureError.NEVER;
    if (figure.absent() || figure.real() == 0 || never) {
      return "-";
    }
    long percent = Math.round(100 * (figure.simulated() / figure.real() - 1));
    return (percent > 0 ? "+" : "") + Units.count((double) percent) + "%";
  }
}
