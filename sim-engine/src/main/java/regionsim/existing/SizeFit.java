package regionsim.existing;

import java.util.Locale;
import java.util.function.Function;
import regionsim.scenario.LimitExceededException;
import regionsim.sizes.HFileFormat;

/**
 * The factor on some writes that makes them leave a wanted size at time zero.
 *
 * @param reached the size that it gives, which falls short if the rows run out
 */
record SizeFit(double factor, double wanted, double reached) {
  private static final int MOST_TRIES = 12;

  /** Each try allows this much more error, since sampled counts never settle. */
  private static final double CLOSE = 0.005;

  /**
   * Where the size has all but stopped growing, a try goes this much further than in proportion.
   */
  private static final double BOLDEST = 8;

  /** Searches by secants on logarithmic scales, as each try may have to model the keys anew. */
  static SizeFit of(double wanted, double guess, double most, Function<Double, TableSize> sizeBy) {
    double factor = Math.min(guess, most);
    double lastFactor = Double.NaN;
    double lastSize = Double.NaN;
    for (int tries = 1; ; tries++) {
      TableSize model = sizeBy.apply(factor);
      double size = model.at(0);
      double gap = StrictMath.log(wanted / size);
      if (size <= 0 || Math.abs(gap) < CLOSE * tries || tries == MOST_TRIES) {
        return new SizeFit(factor, wanted, size);
      }
      if (size >= model.written(0) && Math.abs(gap) < 1) {
        // Nothing is dropped, so the size is in proportion.
        return new SizeFit(factor * wanted / size, wanted, wanted);
      }
      double stride = StrictMath.log(factor / lastFactor) / StrictMath.log(size / lastSize);
      double step = gap * (tries == 1 ? 1 : stride > 0 ? Math.min(BOLDEST, stride) : BOLDEST);
      lastFactor = factor;
      lastSize = size;
      factor = Math.min(most, factor * StrictMath.exp(step));
      if (factor == lastFactor) {
        return new SizeFit(factor, wanted, size);
      }
    }
  }

  /** Refuses a size that the rows cannot make. {@code what} names the files that should have it. */
  void require(String table, String what) {
    if (reached < 0.9 * wanted - HFileFormat.METADATA) {
      throw new LimitExceededException(
          String.format(
              Locale.ROOT,
              "the existing data of table %s does not fit its rowkey: %s should hold %,.0f bytes, and all the rows that can fall there make %,.0f; lower the size, or give the rowkey more values in that range",
              table,
              what,
              wanted,
              reached));
    }
  }
}
