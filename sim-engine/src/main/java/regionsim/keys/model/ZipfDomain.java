package regionsim.keys.model;

import java.math.BigInteger;
import org.apache.commons.math3.util.FastMath;
import regionsim.keys.template.PartValue;

/** Ranks from 0 whose shares fall as a power of the rank. */
public final class ZipfDomain implements Domain {
  /** A rank beyond this many has less than 1/16,384 of the requests, whatever the exponent. */
  private static final int HOT = 16_384;

  /** Beyond this rank an integral gives a sum to within 0.01%. */
  private static final int SUMMED = 64;

  /** Strata grow by one part in this many, so that shares within one differ by about 1%. */
  private static final int GROWTH = 100;

  private final long size;
  private final double exponent;
  private final long stride;
  private final BigInteger inverseStride;
  private final double[] before = new double[SUMMED + 1];
  private final double total;

  public ZipfDomain(long size, double exponent, boolean scrambled) {
    this.size = size;
    this.exponent = exponent;
    this.stride = scrambled ? goldenStride(size) : 1;
    inverseStride = BigInteger.valueOf(stride).modInverse(BigInteger.valueOf(size));
    for (int rank = 0; rank < SUMMED; rank++) {
      before[rank + 1] = before[rank] + StrictMath.pow(rank + 1, -exponent);
    }
    this.total = sum(0, size - 1);
  }

  /** A stride whose multiples visit every value once and keep the hottest ranks far apart. */
  private static long goldenStride(long size) {
    long stride = Math.max(1, (long) ((double) size * (Math.sqrt(5) - 1) / 2));
    while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(size)).equals(BigInteger.ONE)) {
      stride++;
    }
    return stride;
  }

  @Override
  public long last() {
    return size - 1;
  }

  @Override
  public PartValue value(long rank) {
    if (stride == 1) {
      return PartValue.of(rank);
    }
    BigInteger product = BigInteger.valueOf(rank + 1).multiply(BigInteger.valueOf(stride));
    return PartValue.of(product.mod(BigInteger.valueOf(size)).longValue());
  }

  @Override
  public long numberOf(long value) {
    return stride == 1
        ? value
        : BigInteger.valueOf(value)
            .multiply(inverseStride)
            .subtract(BigInteger.ONE)
            .mod(BigInteger.valueOf(size))
            .longValue();
  }

  @Override
  public double share(long low, long high) {
    return sum(low, high) / total;
  }

  private double sum(long low, long high) {
    long rank = Math.max(low, SUMMED);
    double sum = low < SUMMED ? before[(int) Math.min(high + 1, SUMMED)] - before[(int) low] : 0;
    if (rank > high) {
      return sum;
    }
    double start = (double) rank + 0.5;
    double logRatio = FastMath.log1p((double) (high - rank + 1) / start);
    double power = 1 - exponent;
    double growth = power == 0 ? logRatio : FastMath.expm1(power * logRatio) / power;
    return sum + FastMath.exp(power * FastMath.log(start)) * growth;
  }

  @Override
  public long stratumEnd(long low) {
    return low + Math.min(last() - low, low / GROWTH);
  }

  @Override
  public long hot(int limit) {
    return Math.min(limit, HOT);
  }

  @Override
  public Population population(long from) {
    if (stride == 1) {
      return Domain.super.population(from);
    }
    return from == 0
        ? new Population(strata(0), this::value, Population.Order.NONE)
        : new Population(Stratum.even(0, last()), PartValue::of, Population.Order.RISING);
  }
}
