package regionsim.reports.chart;

/** The content of one chart file. */
public sealed interface Picture
    permits Figure, HeatFigure, CurveFigure, GridFigure, CloseUpFigure, ServerFigure {
  String title();

  String subtitle();
}
