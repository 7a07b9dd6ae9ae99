package regionsim.validation.accuracy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/**
 * One figure of one scenario: the median of the simulated runs against the real ones.
 *
 * @param figure its keys in summary.json, such as puts.done
 * @param absent whether nothing happened on either side, so that agreement is no merit
 */
public record FigureError(
    String figure, double simulated, double low, double high, boolean holds, boolean absent) {
  /** The distance from the interval between the real runs, relative to the larger side. */
  public double error() {
    double nearest = Math.max(low, Math.min(high, simulated));
    return nearest == simulated ? 0 : Math.abs(simulated - nearest) / Math.max(simulated, nearest);
  }

  public boolean isOwn() {
    return figure.startsWith("own.");
  }

  public String simulatedText() {
    return text(simulated);
  }

  public String recordedText() {
    return text(low).equals(text(high)) ? text(low) : text(low) + " to " + text(high);
  }

  public String errorText() {
    return percent(error());
  }

  public static double meanError(List<FigureError> errors) {
    return errors.stream()
        .filter(each -> !each.absent)
        .mapToDouble(FigureError::error)
        .average()
        .orElse(0);
  }

  public static String percent(double share) {
    return String.format(Locale.ROOT, "%.2f%%", 100 * share);
  }

  private static String text(double value) {
    if (value == Tolerance.NEVER) {
      return "never";
    }
    return value >= 1000
        ? String.format(Locale.ROOT, "%,.0f", value)
        : new BigDecimal(value, new MathContext(4)).stripTrailingZeros().toPlainString();
  }
}
