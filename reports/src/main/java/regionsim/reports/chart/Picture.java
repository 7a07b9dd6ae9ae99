package regionsim.reports.chart;

/** What fills one slide. */
public sealed interface Picture
    permits Figure, HeatFigure, CurveFigure, GridFigure, CloseUpFigure, ServerFigure {
  String title();

  String subtitle();
}
