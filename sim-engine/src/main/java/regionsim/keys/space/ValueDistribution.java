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
 * How the many light values of a part spread over its bytes. A position in it is the fraction of
 * those values' requests that lies below.
 */
public final class ValueDistribution {
  public static final ValueDistribution NONE = new ValueDistribution(List.of(), false);

  private final List<ValueBucket> given;
  private final ValueBucket[] bands;
  private final String[] starts;
  private final double[] cumulative;
  private final boolean placesRows;

  /** {@code placesRows} says that the weight of a row follows from its band. */
  public ValueDistribution(List<ValueBucket> overlapping, boolean placesRows) {
    this.given = overlapping;
    this.placesRows = placesRows;
    bands = ValueBucket.flatten(overlapping).toArray(new ValueBucket[0]);
    starts = new String[bands.length];
    cumulative = new double[bands.length + 1];
    for (int i = 0; i < bands.length; i++) {
      starts[i] = bands[i].values().value(0);
      cumulative[i + 1] = cumulative[i] + bands[i].share();
    }
    for (int i = 1; i <= bands.length; i++) {
      cumulative[i] /= cumulative[bands.length];
    }
  }

  public double below(String bytes) {
    int band = bandOf(bytes);
    return band < 0 ? 0 : position(band, bands[band].values().rank(bytes));
  }

  /** The share of exactly this value. */
  public double shareOf(String value) {
    int band = bandOf(value);
    if (band < 0) {
      return 0;
    }
    ConsecutiveValues values = bands[band].values();
    long rank = values.rank(value);
    return rank < values.count() && values.value(rank).equals(value) ? each(band) : 0;
  }

  /** How many different values there are. */
  public double count() {
    Map<Integer, List<ValueBucket>> byWidth = new TreeMap<>();
    for (ValueBucket band : given) {
      byWidth.computeIfAbsent(band.values().width(), width -> new ArrayList<>()).add(band);
    }
    double count = 0;
    for (List<ValueBucket> sameWidth : byWidth.values()) {
      for (ValueBucket band : ValueBucket.flatten(sameWidth)) {
        count += (double) band.values().count();
      }
    }
    return count;
  }

  /** Each value with its share; a value may come more than once. */
  public void forEach(ObjDoubleConsumer<String> action) {
    for (ValueBucket band : given) {
      for (long i = 0; i < band.values().count(); i++) {
        action.accept(band.values().value(i), band.each());
      }
    }
  }

  /** The value at a position, and how far into that value's requests the position lies. */
  Map.Entry<String, Double> at(double position) {
    int band = bandAt(position);
    ConsecutiveValues values = bands[band].values();
    double exact = (position - cumulative[band]) / each(band);
    long index = Math.max(0, Math.min(values.count() - 1, (long) exact));
    return Map.entry(values.value(index), exact - (double) index);
  }

  /** The rows between two positions, if their place tells them; or else {@code anywhere}. */
  RowWeights rows(double from, double to, RowWeights anywhere) {
    if (!placesRows) {
      return anywhere;
    }
    RowWeights.Builder rows = new RowWeights.Builder();
    for (int i = bandAt(from); i <= bandAt(to); i++) {
      rows.add(Math.min(to, cumulative[i + 1]) - Math.max(from, cumulative[i]), bands[i].rows());
    }
    return rows.build();
  }

  RowWeights rowsOf(String value, RowWeights anywhere) {
    return placesRows ? bands[bandOf(value)].rows() : anywhere;
  }

  /** From the positions in an interval to how much lies below them, each band weighed by rows. */
  Polyline weigh(
      double from, double to, RowWeights anywhere, ToDoubleFunction<RowWeights> density) {
    int first = bandAt(from);
    int count = placesRows ? bandAt(to) - first + 1 : 1;
    double[] positions = new double[count + 1];
    double[] below = new double[count + 1];
    positions[0] = from;
    for (int i = 1; i <= count; i++) {
      positions[i] = i == count ? to : cumulative[first + i];
      RowWeights rows = placesRows ? bands[first + i - 1].rows() : anywhere;
      below[i] = below[i - 1] + (positions[i] - positions[i - 1]) * density.applyAsDouble(rows);
    }
    return new Polyline(positions, below);
  }

  double heaviest() {
    return IntStream.range(0, bands.length).mapToDouble(this::each).max().orElse(0);
  }

  double meanWidth() {
    return given.stream().mapToDouble(band -> band.share() * band.values().width()).sum();
  }

  BitSet widths() {
    BitSet widths = new BitSet();
    for (ValueBucket band : bands) {
      widths.set(band.values().width());
    }
    return widths;
  }

  private double each(int band) {
    return (cumulative[band + 1] - cumulative[band]) / (double) bands[band].values().count();
  }

  private double position(int band, long rank) {
    return rank == bands[band].values().count()
        ? cumulative[band + 1]
        : Math.min(cumulative[band + 1], cumulative[band] + (double) rank * each(band));
  }

  private int bandOf(String bytes) {
    int found = Arrays.binarySearch(starts, bytes);
    return found >= 0 ? found : -found - 2;
  }

  private int bandAt(double position) {
    return Math.min(bands.length - 1, Bisection.floor(cumulative, position));
  }
}
