package regionsim.reports.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import regionsim.reports.chart.CurveFigure;
import regionsim.reports.chart.GridFigure;
import regionsim.reports.chart.Panel;
import regionsim.reports.figures.Chart;
import regionsim.studies.sweep.Sweep;
import regionsim.studies.sweep.Trend;
import regionsim.studies.text.Sublists;
import regionsim.studies.text.Words;

/** Curves for one varied name, and a heat map of each figure for two. */
public final class SweepCharts {
  private static final int MOST_MAPS = 6;
  private static final int MOST_SLIDES = 3;

  private SweepCharts() {}

  public static List<Chart> of(SweepText text) {
    String subtitle = Words.brief(text.sweep().name(), 45) + ": " + text.outline();
    return text.sweep().axes().size() == 1 ? curves(text, subtitle) : maps(text, subtitle);
  }

  private static List<Chart> curves(SweepText text, String subtitle) {
    GridFigure.Side axis = side(text.sweep().axes().get(0));
    List<CurveFigure.Curve> curves =
        text.trends().stream()
            .limit(MOST_SLIDES * CurveFigure.MOST_CURVES)
            .map(
                trend ->
                    new CurveFigure.Curve(
                        trend.label(), measure(trend), trend.samples(), trend.limit()))
            .toList();
    String caption =
        "The values are evenly spaced, in the order given. A dashed line is an objective's limit."
            + (text.sweep().seeds() > 1
                ? " A bar is the 95% interval of the mean over the seeds."
                : "");
    List<Chart> charts = new ArrayList<>();
    for (List<CurveFigure.Curve> some : Sublists.of(curves, CurveFigure.MOST_CURVES)) {
      CurveFigure figure =
          new CurveFigure(
              "The effect of " + Words.brief(axis.name(), 60),
              subtitle,
              axis.name(),
              axis.values(),
              text.sweep().points().stream().map(text.sweep()::fails).toList(),
              text.flag(),
              some);
      charts.add(
          new Chart(Chart.numbered("curves", charts.size()), Chart.Topic.LATENCY, caption, figure));
    }
    return charts;
  }

  private static List<Chart> maps(SweepText text, String subtitle) {
    Sweep sweep = text.sweep();
    List<Chart> charts = new ArrayList<>();
    for (Trend trend : text.trends().stream().limit(MOST_MAPS).toList()) {
      List<GridFigure.Cell> cells =
          IntStream.range(0, sweep.points().size())
              .mapToObj(
                  i ->
                      new GridFigure.Cell(
                          trend.samples().get(i).mean(),
                          trend.text(i),
                          sweep.fails(sweep.points().get(i))))
              .toList();
      GridFigure figure =
          new GridFigure(
              Words.brief(trend.label(), 70),
              subtitle,
              side(sweep.axes().get(0)),
              side(sweep.axes().get(1)),
              Sublists.of(cells, sweep.axes().get(0).values().size()),
              text.flag());
      charts.add(
          new Chart(
              Chart.numbered("heat-map", charts.size()),
              Chart.Topic.LATENCY,
              "Darker is higher, on a logarithmic scale; grey has no value.",
              figure));
    }
    return charts;
  }

  private static GridFigure.Side side(Sweep.Axis axis) {
    return new GridFigure.Side(
        Words.brief(axis.name(), 120),
        axis.values().stream().map(value -> Words.brief(value, 60)).toList());
  }

  private static Panel.Measure measure(Trend trend) {
    return switch (trend.unit()) {
      case LATENCY -> Panel.Measure.LATENCY;
      case SECONDS -> Panel.Measure.SECONDS;
      case SHARE -> Panel.Measure.FINE_SHARE;
      case BYTES, BYTES_A_REQUEST -> Panel.Measure.BYTES;
      case COUNT, AMOUNT -> Panel.Measure.COUNT;
    };
  }
}
