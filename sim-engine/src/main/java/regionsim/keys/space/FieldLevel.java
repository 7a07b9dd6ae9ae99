package regionsim.keys.space;

import java.util.BitSet;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/** A part that prints random fields: one column of their exact values, and the cold rest. */
public final class FieldLevel implements KeyLevel {
  private final int group;
  private final int column;
  private final ExactValues exact;
  private final ValueDistribution distribution;
  private final BitSet widths;
  private final double meanWidth;

  public FieldLevel(int group, int column, FieldSubset whole, ValueDistribution distribution) {
    this.group = group;
    this.column = column;
    this.exact = whole.exact();
    this.distribution = distribution;
    widths = distribution.widths();
    double sum = whole.cold() * distribution.meanWidth();
    for (int i = 0; i < exact.size(); i++) {
      int width = exact.bytes(column, i).length();
      widths.set(width);
      sum += width * exact.weight(i);
    }
    meanWidth = sum;
  }

  @Override
  public BitSet widths() {
    return widths;
  }

  @Override
  public double meanWidth() {
    return meanWidth;
  }

  /** No value has more than this share, whatever the earlier parts are. */
  double heaviest() {
    return exact.size() > 0 ? 1 : distribution.heaviest();
  }

  @Override
  public @Nullable RequestSet between(RequestSet set, String from, @Nullable String to) {
    FieldSubset p = set.subsets().get(group);
    int first = rank(p, from);
    int end = to == null ? p.to() : rank(p, to);
    double low = distribution.below(from);
    double high = to == null ? 1 : distribution.below(to);
    double cold = p.cold() * Math.max(0, high - low);
    if (first == end && cold == 0) {
      return null;
    }
    RowWeights rows = cold > 0 ? distribution.rows(low, high, p.coldRows()) : p.coldRows();
    return set.with(group, new FieldSubset(exact, first, end, cold, low, high, rows));
  }

  @Override
  public @Nullable RequestSet at(RequestSet set, String value) {
    RequestSet narrowed = narrow(set, value);
    FieldSubset subset = narrowed.subsets().get(group);
    return subset.from() == subset.to() && subset.cold() == 0 ? null : narrowed;
  }

  private RequestSet narrow(RequestSet set, String value) {
    FieldSubset p = set.subsets().get(group);
    double cold = p.cold() == 0 ? 0 : density(p) * distribution.shareOf(value);
    RowWeights rows = cold > 0 ? distribution.rowsOf(value, p.coldRows()) : p.coldRows();
    int end = rank(p, value.concat("\0"));
    return set.with(group, new FieldSubset(exact, rank(p, value), end, cold, 0, 1, rows));
  }

  @Override
  public Pick pick(RequestSet set, double fraction, @Nullable DoubleUnaryOperator kept) {
    FieldSubset p = set.subsets().get(group);
    double others = kept == null ? 1 : set.rowsWithout(group).typical();
    DoubleUnaryOperator own = kept == null ? w -> 1 : w -> kept.applyAsDouble(w * others);
    IntToDoubleFunction hot = kept == null ? i -> exact.share(p.from(), i) : weigh(p, own);
    Polyline cold =
        p.cold() == 0
            ? Polyline.ZERO
            : distribution.weigh(
                p.coldFrom(), p.coldTo(), p.coldRows(), r -> density(p) * r.mean(own));
    double target = fraction * (hot.applyAsDouble(p.to()) + cold.top());
    IntToDoubleFunction upTo =
        i ->
            hot.applyAsDouble(i + 1)
                + cold.at(distribution.below(exact.bytes(column, i).concat("\0")));
    int last = p.cold() == 0 ? p.to() - 1 : p.to();
    int index = (int) Bisection.first(p.from(), last, i -> upTo.applyAsDouble((int) i) > target);
    if (index < p.to()) {
      String value = exact.bytes(column, index);
      RequestSet narrowed = narrow(set, value);
      FieldSubset same = narrowed.subsets().get(group);
      index = same.from();
      double start = hot.applyAsDouble(index) + cold.at(distribution.below(value));
      if (target >= start || p.cold() == 0) {
        double end = upTo.applyAsDouble(same.to() - 1);
        return new Pick(value, narrowed, (target - start) / (end - start));
      }
    }
    Map.Entry<String, Double> light =
        distribution.at(cold.inverse().at(target - hot.applyAsDouble(index)));
    return new Pick(light.getKey(), narrow(set, light.getKey()), light.getValue());
  }

  /** Maps an index to the surviving writes of the subset's exact values before it. */
  private IntToDoubleFunction weigh(FieldSubset p, DoubleUnaryOperator kept) {
    double[] before = new double[p.to() - p.from() + 1];
    double weight = 0;
    double surviving = 0;
    for (int i = 1; i < before.length; i++) {
      if (exact.weight(p.from() + i - 1) != weight) {
        weight = exact.weight(p.from() + i - 1);
        surviving = weight * kept.applyAsDouble(weight);
      }
      before[i] = before[i - 1] + surviving;
    }
    return index -> before[index - p.from()];
  }

  private static double density(FieldSubset p) {
    return p.cold() / (p.coldTo() - p.coldFrom());
  }

  private int rank(FieldSubset p, String bytes) {
    return exact.rank(column, p.from(), p.to(), bytes);
  }
}
