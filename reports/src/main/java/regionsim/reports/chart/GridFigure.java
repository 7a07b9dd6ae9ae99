package regionsim.reports.chart;

import java.util.List;

/**
 * A figure at each combination of two settings' values, darker where it is higher.
 *
 * @param rows one for each value of {@code down}, with a cell for each of {@code across}
 * @param flag what a flagged cell means
 */
public record GridFigure(
    String title, String subtitle, Side across, Side down, List<List<Cell>> rows, String flag)
    implements Picture {
  /** A setting and its values. */
  public record Side(String name, List<String> values) {}

  /** The value is NaN where there is none. */
  public record Cell(double value, String text, boolean flagged) {}
}
