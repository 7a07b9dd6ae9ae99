package regionsim.reports.chart;

import java.awt.Stroke;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;

/** Stacks panels over one time axis. Each legend has its own band, so that it covers no data. */
final class PanelStack {
  private static final double AXIS_HEIGHT = 44;
  private static final double TICK_SPACING = 42;
  private static final Stroke GUIDE = PanelPlot.dashed(0.7f, 2, 3);

  private PanelStack() {}

  static void draw(Figure figure, DrawingArea area) {
    Optional<TimeOfDay> clock =
        figure.start().map(start -> new TimeOfDay(start, figure.duration()));
    List<Scale> axes = new ArrayList<>(List.of(Scale.time(figure.duration())));
    List<Scale.Tick> hours = clock.map(TimeOfDay::hours).orElse(List.of());
    area.cutBottom(AXIS_HEIGHT);
    if (!hours.isEmpty()) {
      axes.add(new Scale(0, figure.duration(), false, hours));
      DrawingArea row = area.cutBottom(17);
      row.cutTop(20.5);
      row.note("Hour of day");
    }
    String label = "Time since the start" + clock.map(each -> " on " + each.startText()).orElse("");
    draw(figure.panels(), axes, label, List.of(), area);
  }

  static void draw(CloseUpFigure closeUp, DrawingArea area) {
    Scale time = Scale.time(closeUp.figure().duration(), closeUp.zero());
    StepPlot.draw(closeUp.steps(), time.upper(), area);
    area.cutBottom(AXIS_HEIGHT);
    List<Double> starts =
        closeUp.steps().stream().map(CloseUpFigure.Step::from).distinct().toList();
    draw(closeUp.figure().panels(), List.of(time), closeUp.axis(), starts, area);
  }

  /** The time axes go below the lowest panel. A dotted line crosses all panels at each guide. */
  private static void draw(
      List<Panel> panels, List<Scale> axes, String label, List<Double> guides, DrawingArea area) {
    double unit = area.free().height / panels.stream().mapToDouble(Panel::weight).sum();
    for (int i = 0; i < panels.size(); i++) {
      Panel panel = panels.get(i);
      DrawingArea band = area.cutTop(unit * panel.weight());
      band.cutTop(14);
      int ticks = (int) Math.max(3, Math.min(8, band.free().height / TICK_SPACING));
      XYPlot plot = PanelPlot.of(panel, axes.get(0), ticks);
      guides.forEach(
          time -> plot.addDomainMarker(new ValueMarker(time, Colour.SLATE.paint(), GUIDE)));
      if (i == panels.size() - 1) {
        for (int axis = 0; axis < axes.size(); axis++) {
          plot.setDomainAxis(axis, new ScaleAxis(axes.get(axis), PanelPlot.MARGIN));
          plot.setDomainAxisLocation(axis, AxisLocation.BOTTOM_OR_LEFT);
        }
        plot.getDomainAxis(axes.size() - 1).setLabel(label);
      }
      band.cutTop(band.cutTop(0).heading(panel.label()).legend(plot.getLegendItems()) + 6);
      band.plot(plot, PanelPlot.AXIS_WIDTH);
    }
  }
}
