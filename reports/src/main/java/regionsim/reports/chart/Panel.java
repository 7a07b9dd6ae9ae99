package regionsim.reports.chart;

import java.util.List;

/**
 * Series that share a vertical axis.
 *
 * @param weight its share of the figure's height, against the other panels'
 * @param lines later ones are drawn over earlier ones
 */
public record Panel(
    String label,
    Measure measure,
    double weight,
    List<Line> lines,
    List<Limit> limits,
    List<Marks> marks,
    List<Shade> shades) {

  public Panel(String label, Measure measure, List<Line> lines, List<Limit> limits) {
    this(label, measure, 1, lines, limits, List.of(), List.of());
  }

  public Panel withWeight(double share) {
    return new Panel(label, measure, share, lines, limits, marks, shades);
  }

  /** What the vertical axis shows. */
  public enum Measure {
    /** Seconds, on a logarithmic axis. */
    LATENCY,
    RATE,
    BYTES,
    COUNT,
    /** From 0 to 1. */
    SHARE
  }

  /** The stroke of a line; with the colour, it tells lines apart. */
  public enum Weight {
    THIN,
    NORMAL,
    /** Shows on both sides of a normal line that runs along it. */
    WIDE,
    /** Lets a line that runs beneath it show. */
    DASHED,
    /** Lets a dashed line show too. */
    DOTTED
  }

  /** A value at a second of the run. */
  public record Point(double time, double value) {}

  /** A value for each step of time from zero; NaN leaves a gap. */
  public record Line(
      String label, Colour colour, Weight weight, double step, List<Double> values) {}

  /** A horizontal line; a hard one is where things stop, a soft one where they start to act. */
  public record Limit(String label, double value, boolean hard) {}

  /** Steps of time from zero, of which the true ones are tinted. */
  public record Shade(String label, double step, List<Boolean> tinted) {}

  /** Moments of one kind. Where they crowd, the highest are drawn. */
  public record Marks(String label, Colour colour, Glyph glyph, List<Point> points) {}
}
