package regionsim.reports.chart;

import java.util.ArrayList;
import java.util.List;

/**
 * One slide: panels stacked over one time axis.
 *
 * @param duration the length of the axis, in seconds
 */
public record Figure(String title, String subtitle, double duration, List<Panel> panels)
    implements Picture {
  /** With this much of the start tinted in every panel, and named in the first. */
  public Figure withWarmUp(double length) {
    List<Panel> tinted = new ArrayList<>();
    for (Panel panel : panels) {
      String label = tinted.isEmpty() ? "Warm-up" : "";
      tinted.add(panel.with(new Panel.Shade(label, Colour.GRID, length, List.of(true))));
    }
    return length > 0 ? new Figure(title, subtitle, duration, tinted) : this;
  }

  @Override
  public List<String> labels() {
    List<String> labels = new ArrayList<>();
    for (Panel panel : panels) {
      labels.add(panel.label());
      panel.lines().forEach(line -> labels.add(line.label()));
      panel.limits().forEach(limit -> labels.add(limit.label()));
    }
    return labels;
  }
}
