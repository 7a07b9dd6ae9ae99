package regionsim.studies.text;

import java.util.function.DoubleFunction;
import regionsim.studies.runs.Sample;

/** Figures over several seeds, in words. */
public final class Intervals {
  private Intervals() {}

  /** Such as {@code 4.2 ms ±3%}; without a spread, the value alone. */
  public static String brief(Sample sample, DoubleFunction<String> unit) {
    double percent = 100 * sample.halfWidth() / sample.mean();
    return unit.apply(sample.mean()) + (percent >= 0.5 ? " ±" + Units.count(percent) + "%" : "");
  }

  /** Such as {@code 4.1 ms to 4.3 ms}. */
  public static String range(double low, double high, DoubleFunction<String> unit) {
    if (Double.isNaN(low)) {
      return "-";
    }
    String from = unit.apply(low);
    return from.equals(unit.apply(high)) ? from : from + " to " + unit.apply(high);
  }

  /** Such as {@code seed 1} or {@code seeds 1 to 5}. */
  public static String seeds(long first, int count) {
    return count == 1 ? "seed " + first : "seeds " + first + " to " + (first + count - 1);
  }
}
