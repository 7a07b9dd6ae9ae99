package regionsim.keys.rows;

import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.math3.util.FastMath;

/**
 * The values of a rising field that a narrow hash sends to one row. Its first values go through the
 * real hash. The others are drawn from the row's bytes, so that operations which pass the same
 * values come to the row at the same ones.
 */
final class Collisions implements RowHits {
  /** More collisions than this are counted by their mean. */
  private static final int FEW = 16;

  private final RisingValues field;
  private final Real real;
  private final EqualValues.Runs own;
  private final double chance;
  private final long seed;

  /** Of the values before {@code end}, those that give the row. */
  record Real(List<Long> values, long end) {}

  /** The run {@code own} is known to give the row, and any other such run does by a chance. */
  Collisions(RisingValues field, Real real, EqualValues.Runs own, double chance, long seed) {
    this.field = field;
    this.real = real;
    this.own = own;
    this.chance = chance;
    this.seed = seed;
  }

  @Override
  public double between(double from, double to) {
    long first = field.least(from);
    long last = field.greatest(to);
    long length = own.high() - own.low() + 1;
    double count = field.count(own, from, to);
    // One collision is expected in each block of values.
    double block = (double) length / chance;
    if ((double) (last - first) > FEW * block) {
      return count + chance * (to - from - count);
    }
    for (long value : real.values) {
      count += value < first || value > last ? 0 : count(value, from, to);
    }
    long drawnFrom = Math.max(first, real.end);
    for (long i = (long) Math.floor((double) drawnFrom / block);
        drawnFrom <= last && (double) i * block <= (double) last;
        i++) {
      SplittableRandom random = new SplittableRandom(seed * 1_000_003 + i);
      for (double place = gap(random); place < 1; place += gap(random)) {
        long value = (long) (((double) i + place) * block);
        count += value < real.end ? 0 : count(value, from, to);
      }
    }
    return count;
  }

  /** The requests for the run that holds a value, unless it is the known one. */
  private double count(long value, double from, double to) {
    long length = own.high() - own.low() + 1;
    long low = value - Math.floorMod(value - own.low(), length);
    return low == own.low()
        ? 0
        : field.count(new EqualValues.Runs(low, low + length - 1, 0), from, to);
  }

  private static double gap(SplittableRandom random) {
    return -FastMath.log1p(-random.nextDouble());
  }
}
