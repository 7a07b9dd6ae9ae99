package regionsim.reports.chart;

import java.util.List;
import regionsim.studies.runs.Sample;

/**
 * Small charts of figures against the values of a setting, which are evenly spaced.
 *
 * @param flagged for each value, whether its band is tinted
 * @param flag what the tint means
 */
public record CurveFigure(
    String title,
    String subtitle,
    String axis,
    List<String> values,
    List<Boolean> flagged,
    String flag,
    List<Curve> curves)
    implements Picture {
  /** So many curves fit one picture. */
  public static final int MOST_CURVES = 6;

  /** A sample for each value, whose mean is NaN where there is none; {@code limit} may be NaN. */
  public record Curve(String label, Panel.Measure measure, List<Sample> samples, double limit) {}
}
