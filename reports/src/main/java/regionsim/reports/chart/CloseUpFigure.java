package regionsim.reports.chart;

import java.util.List;

/**
 * The numbered steps that led to a spike, above the panels of a figure and on its time axis.
 *
 * @param zero the moment on that axis from which its labels count
 * @param axis the label of the axis, which says what that moment is
 */
public record CloseUpFigure(Figure figure, double zero, String axis, List<Step> steps)
    implements Picture {

  /** A step that ends as it starts is a moment. Either end may lie off the axis. */
  public record Step(String text, double from, double to) {}

  @Override
  public String title() {
    return figure.title();
  }

  @Override
  public String subtitle() {
    return figure.subtitle();
  }
}
