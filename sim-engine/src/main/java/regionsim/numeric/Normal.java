package regionsim.numeric;

import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;

/** The normal distribution, as a table. */
public final class Normal {
  private Normal() {}

  /** So many evenly spaced quantiles, ascending. Together they add no noise of their own. */
  public static double[] quantiles(int count) {
    return IntStream.range(0, count)
        .mapToDouble(i -> Math.sqrt(2) * Erf.erfInv((2.0 * i + 1) / count - 1))
        .toArray();
  }
}
