package regionsim.reports.chart;

import java.util.List;

/**
 * One slide: numbered steps above the panels of a figure, on its time axis.
 *
 * @param zero the moment on that axis from which its labels count
 * @param axis says what that moment is
 */
public record CloseUpFigure(Figure figure, double zero, String axis, List<Step> steps)
    implements Picture {

  /** It is a moment if it ends as it starts. Either end may lie off the axis. */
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
