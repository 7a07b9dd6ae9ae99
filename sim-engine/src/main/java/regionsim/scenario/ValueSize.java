package regionsim.scenario;

import java.util.List;
import org.apache.commons.math3.special.Erf;

/** How many bytes the values of a kind of cell have. */
public sealed interface ValueSize {
  double mean();

  long largest();

  /** The size with this share of values below it. A uniform share from [0, 1) draws a size. */
  long quantile(double share);

  /** Every value has the same size. */
  record Fixed(@Override long largest) implements ValueSize {
    @Override
    public double mean() {
      return (double) largest;
    }

    @Override
    public long quantile(double share) {
      return largest;
    }
  }

  /** Sizes are uniform between two ends, both included. */
  record Uniform(long smallest, @Override long largest) implements ValueSize {
    @Override
    public double mean() {
      return (smallest + largest) / 2.0;
    }

    @Override
    public long quantile(double share) {
      return smallest + (long) (share * (double) (largest - smallest + 1));
    }
  }

  /** A few sizes, ascending, whose shares add up to 1. */
  record Mix(List<Part> parts) implements ValueSize {
    public record Part(long size, double share) {}

    @Override
    public double mean() {
      return parts.stream().mapToDouble(part -> (double) part.size() * part.share()).sum();
    }

    @Override
    public long largest() {
      return parts.get(parts.size() - 1).size();
    }

    @Override
    public long quantile(double share) {
      double below = 0;
      for (Part part : parts) {
        below += part.share();
        if (share < below) {
          return part.size();
        }
      }
      return largest();
    }
  }

  /** A long tail. A value that would be over the largest has that size. */
  record LogNormal(long median, long p99, @Override long largest) implements ValueSize {
    private static final double ROOT_TWO = Math.sqrt(2);

    @Override
    public double mean() {
      double sigma = sigma();
      double cut = StrictMath.log((double) largest / (double) median) / sigma;
      double uncut = (double) median * StrictMath.exp(sigma * sigma / 2);
      return uncut * shareAbove(sigma - cut) + (double) largest * shareAbove(cut);
    }

    @Override
    public long quantile(double share) {
      double size = (double) median * StrictMath.exp(sigma() * deviations(share));
      return Math.min(largest, Math.round(size));
    }

    private double sigma() {
      return StrictMath.log((double) p99 / (double) median) / deviations(0.99);
    }

    private static double deviations(double shareBelow) {
      return ROOT_TWO * Erf.erfInv(2 * shareBelow - 1);
    }

    private static double shareAbove(double deviations) {
      return Erf.erfc(deviations / ROOT_TWO) / 2;
    }
  }
}
