package regionsim.validation.recordings;

/** One figure of one case: the median of the simulated runs against the real ones. */
record Comparison(
    String name, String figure, double simulated, double low, double high, boolean holds) {
  /** The distance from the interval between the real runs, relative to the larger side. */
  double error() {
    double nearest = Math.max(low, Math.min(high, simulated));
    return nearest == simulated ? 0 : Math.abs(simulated - nearest) / Math.max(simulated, nearest);
  }

  /** Whether nothing happened on either side, so that agreement is no merit. */
  boolean isNil() {
    double nil =
        figure.endsWith("first_s") ? Tolerance.NEVER : Tolerance.BY_FIGURE.get(figure).floor();
    return simulated == nil && low == nil && high == nil;
  }
}
