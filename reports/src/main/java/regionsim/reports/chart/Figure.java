package regionsim.reports.chart;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.scenario.Scenario;

/**
 * Panels stacked over one time axis.
 *
 * @param duration the length of the axis, in seconds
 * @param start the wall clock at time zero, where the axis is to show it
 */
public record Figure(
    String title,
    String subtitle,
    double duration,
    List<Panel> panels,
    Optional<OffsetDateTime> start)
    implements Picture {
  public Figure(String title, String subtitle, double duration, List<Panel> panels) {
    this(title, subtitle, duration, panels, Optional.empty());
  }

  /** A figure over the whole of a scenario's run, with its clock and its warm-up. */
  public static Figure ofRun(String title, String subtitle, Scenario scenario, List<Panel> panels) {
    return new Figure(title, subtitle, scenario.duration(), panels, Optional.of(scenario.start()))
        .withWarmUp(scenario.warmUp());
  }

  /** Tints so many seconds at the start of every panel, and names the tint in the first. */
  public Figure withWarmUp(double length) {
    List<Panel> tinted = new ArrayList<>();
    for (Panel panel : panels) {
      String label = tinted.isEmpty() ? "Warm-up" : "";
      tinted.add(panel.with(new Panel.Shade(label, Colour.GRID, length, List.of(true))));
    }
    return length > 0 ? new Figure(title, subtitle, duration, tinted, start) : this;
  }
}
