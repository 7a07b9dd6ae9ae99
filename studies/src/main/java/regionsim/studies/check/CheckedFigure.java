package regionsim.studies.check;

/**
 * One line of a check.
 *
 * @param table empty for the whole cluster
 * @param tooFew whether it is far off, but comes of too few events to count either way
 */
public record CheckedFigure(
    ClusterMetric metric, String table, Observed.Source source, FigureError error, boolean tooFew) {
  /** The real figure for each simulated one; infinite if only the real cluster has any. */
  public double factor() {
    return error.real() == error.simulated() ? 1 : error.real() / error.simulated();
  }
}
