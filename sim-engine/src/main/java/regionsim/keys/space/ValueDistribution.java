package regionsim.keys.space;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import regionsim.numeric.Bisection;

/**
 * A histogram of a part's many cold values over its bytes. A position in it is the fraction of
 * those values' requests that lies below.
 */
public final class ValueDistribution {
  public static final ValueDistribution NONE = new ValueDistribution(List.of(), false);

  private final List<ValueBucket> given;
  private final ValueBucket[] buckets;
  private final String[] starts;
  private final double[] cumulative;
  private final boolean weightByBucket;

  /** {@code weightByBucket} says that the weight of a row follows from its bucket. */
  public ValueDistribution(List<ValueBucket> overlapping, boolean weightByBucket) {
    this.given = overlapping;
    this.weightByBucket = weightByBucket;
    buckets = ValueBucket.flatten(overlapping).toArray(new ValueBucket[0]);
    starts = new String[buckets.length];
    cumulative = new double[buckets.length + 1];
    for (int i = 0; i < buckets.length; i++) {
      starts[i] = buckets[i].values().value(0);
      cumulative[i + 1] = cumulative[i] + buckets[i].share();
    }
    for (int i = 1; i <= buckets.length; i++) {
      cumulative[i] /= cumulative[buckets.length];
    }
  }

  public double below(String bytes) {
    int bucket = bucketOf(bytes);
    return bucket < 0 ? 0 : position(bucket, buckets[bucket].values().rank(bytes));
  }

  /** The share of exactly this value. */
  public double shareOf(String value) {
    int bucket = bucketOf(value);
    if (bucket < 0) {
      return 0;
    }
    ConsecutiveValues values = buckets[bucket].values();
    long rank = values.rank(value);
    return rank < values.count() && values.value(rank).equals(value) ? each(bucket) : 0;
  }

  /** How many different values there are. */
  public double count() {
    Map<Integer, List<ValueBucket>> byWidth = new TreeMap<>();
    for (ValueBucket bucket : given) {
      byWidth.computeIfAbsent(bucket.values().width(), width -> new ArrayList<>()).add(bucket);
    }
    double count = 0;
    for (List<ValueBucket> sameWidth : byWidth.values()) {
      for (ValueBucket bucket : ValueBucket.flatten(sameWidth)) {
        count += (double) bucket.values().count();
      }
    }
    return count;
  }

  /** Visits each value with its share; a value may come more than once. */
  public void forEach(ObjDoubleConsumer<String> action) {
    for (ValueBucket bucket : given) {
      for (long i = 0; i < bucket.values().count(); i++) {
        action.accept(bucket.values().value(i), bucket.each());
      }
    }
  }

  /** The value at a position, and how far into that value's requests the position lies. */
  Map.Entry<String, Double> at(double position) {
    int bucket = bucketAt(position);
    ConsecutiveValues values = buckets[bucket].values();
    double exact = (position - cumulative[bucket]) / each(bucket);
    long index = Math.max(0, Math.min(values.count() - 1, (long) exact));
    return Map.entry(values.value(index), exact - (double) index);
  }

  /** The row weights between two positions, or {@code anywhere} if buckets do not tell them. */
  RowWeights rows(double from, double to, RowWeights anywhere) {
    if (!weightByBucket) {
      return anywhere;
    }
    RowWeights.Builder rows = new RowWeights.Builder();
    for (int i = bucketAt(from); i <= bucketAt(to); i++) {
      rows.add(Math.min(to, cumulative[i + 1]) - Math.max(from, cumulative[i]), buckets[i].rows());
    }
    return rows.build();
  }

  RowWeights rowsOf(String value, RowWeights anywhere) {
    return weightByBucket ? buckets[bucketOf(value)].rows() : anywhere;
  }

  /** Maps a position to the weight below it, with each bucket weighted by its rows' density. */
  Polyline weigh(
      double from, double to, RowWeights anywhere, ToDoubleFunction<RowWeights> density) {
    int first = bucketAt(from);
    int count = weightByBucket ? bucketAt(to) - first + 1 : 1;
    double[] positions = new double[count + 1];
    double[] below = new double[count + 1];
    positions[0] = from;
    for (int i = 1; i <= count; i++) {
      positions[i] = i == count ? to : cumulative[first + i];
      RowWeights rows = weightByBucket ? buckets[first + i - 1].rows() : anywhere;
      below[i] = below[i - 1] + (positions[i] - positions[i - 1]) * density.applyAsDouble(rows);
    }
    return new Polyline(positions, below);
  }

  double heaviest() {
    return IntStream.range(0, buckets.length).mapToDouble(this::each).max().orElse(0);
  }

  double meanWidth() {
    return given.stream().mapToDouble(bucket -> bucket.share() * bucket.values().width()).sum();
  }

  BitSet widths() {
    BitSet widths = new BitSet();
    for (ValueBucket bucket : buckets) {
      widths.set(bucket.values().width());
    }
    return widths;
  }

  private double each(int bucket) {
    return (cumulative[bucket + 1] - cumulative[bucket])
        / (double) buckets[bucket].values().count();
  }

  private double position(int bucket, long rank) {
    return rank == buckets[bucket].values().count()
        ? cumulative[bucket + 1]
        : Math.min(cumulative[bucket + 1], cumulative[bucket] + (double) rank * each(bucket));
  }

  private int bucketOf(String bytes) {
    int found = Arrays.binarySearch(starts, bytes);
    return found >= 0 ? found : -found - 2;
  }

  private int bucketAt(double position) {
    return Math.min(buckets.length - 1, Bisection.floor(cumulative, position));
  }
}
