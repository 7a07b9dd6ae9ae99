package regionsim.reports.chart;

import java.util.List;
import java.util.stream.Stream;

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

  public Panel(String label, Measure measure, Line... lines) {
    this(label, measure, List.of(lines), List.of());
  }

  public Panel withWeight(double share) {
    return new Panel(label, measure, share, lines, limits, marks, shades);
  }

  public Panel withMarks(List<Marks> markers) {
    return new Panel(label, measure, weight, lines, limits, markers, shades);
  }

  /** Adds a shade beneath the others. */
  public Panel with(Shade shade) {
    return new Panel(
        label,
        measure,
        weight,
        lines,
        limits,
        marks,
        Stream.concat(Stream.of(shade), shades.stream()).toList());
  }

  /** What the vertical axis shows. */
  public enum Measure {
    /** Seconds, on a logarithmic axis. */
    LATENCY,
    RATE,
    BYTES,
    /** Bytes a second. */
    THROUGHPUT,
    COUNT,
    SECONDS,
    /** A share, on an axis from 0 to 1. */
    SHARE,
    /** A share that may be tiny or over 1, from 0 to its highest value. */
    FINE_SHARE
  }

  /** The stroke of a line; with the colour, it tells lines apart. */
  public enum Weight {
    THIN,
    NORMAL,
    /** A wide line shows on both sides of a normal line that runs along it. */
    WIDE,
    /** Dashes let a line that runs beneath them show. */
    DASHED,
    /** Dots let even a dashed line beneath them show. */
    DOTTED,
    /** No line, but a fill down to zero, beneath all lines. */
    AREA
  }

  /** A value at a second of the run. */
  public record Point(double time, double value) {}

  /** A value for each step of time from zero; NaN leaves a gap. */
  public record Line(
      String label, Colour colour, Weight weight, double step, List<Double> values) {}

  /** A horizontal line; a hard one is where things stop, a soft one where they start to act. */
  public record Limit(String label, double value, boolean hard) {
    /** A limit this many times above the data would flatten it, and is only named. */
    public static final double FAR = 25;
  }

  /** Steps of time from zero, of which the true ones are tinted. An empty label has no legend. */
  public record Shade(String label, Colour colour, double step, List<Boolean> tinted) {}

  /** Markers of one kind. Where they crowd, only the highest are drawn. */
  public record Marks(String label, Colour colour, MarkerShape shape, List<Point> points) {}
}
