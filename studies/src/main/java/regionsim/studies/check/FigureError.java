package regionsim.studies.check;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import regionsim.studies.compare.Unit;

/**
 * One figure of one scenario: the median of the simulated runs against the real ones.
 *
 * @param figure its keys in summary.json, such as puts.done
 * @param floor what a lower value counts as, on either side
 */
public record FigureError(
    String figure,
    String label,
    Unit unit,
    double floor,
    double simulated,
    double low,
    double high,
    boolean holds) {
  /** Stands for a first split, stall or recovery that did not happen. */
  public static final double NEVER = 1e9;

  /** What is compared, and how closely. */
  public record Subject(String figure, String label, Unit unit, Tolerance tolerance) {
    /**
     * Judges the figure.
     *
     * @param simulated one value for each seed
     * @param real one value for each real run
     * @param stalls whether writes really stalled
     */
    public FigureError compare(double[] simulated, double[] real, boolean stalls) {
      double floor = tolerance.floor();
      double median = Math.max(floor, new Median().evaluate(simulated));
      double low = Math.max(floor, Arrays.stream(real).min().orElseThrow());
      double high = Math.max(floor, Arrays.stream(real).max().orElseThrow());
      return new FigureError(
          figure,
          label,
          unit,
          floor,
          median,
          low,
          high,
          tolerance.holds(median, low, high, stalls));
    }
  }

  /** The real value that lies nearest to the simulated one. */
  public double real() {
    return Math.max(low, Math.min(high, simulated));
  }

  /** The distance from the interval between the real runs, relative to the larger side. */
  public double error() {
    return real() == simulated ? 0 : Math.abs(simulated - real()) / Math.max(simulated, real());
  }

  /** Whether nothing happened on either side, so that agreement is no merit. */
  public boolean absent() {
    double nothing = figure.endsWith("first_s") ? NEVER : floor;
    return simulated == nothing && low == nothing && high == nothing;
  }

  public static double meanError(List<FigureError> errors) {
    return errors.stream()
        .filter(each -> !each.absent())
        .mapToDouble(FigureError::error)
        .average()
        .orElse(0);
  }
}
