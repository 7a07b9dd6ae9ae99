package regionsim.keys.space;

import java.util.BitSet;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import regionsim.numeric.Bisection;

/** A part that does not move: one column of a group's exact draws, among its lighter values. */
public final class FieldLevel implements KeyLevel {
  private final int group;
  private final int column;
  private final ExactValues draws;
  private final ValueDistribution spread;
  private final BitSet widths;
  private final double meanWidth;

  public FieldLevel(int group, int column, FieldSubset whole, ValueDistribution spread) {
    this.group = group;
    this.column = column;
    this.draws = whole.draws();
    this.spread = spread;
    widths = spread.widths();
    double sum = whole.cold() * spread.meanWidth();
    for (int i = 0; i < draws.size(); i++) {
      int width = draws.bytes(column, i).length();
      widths.set(width);
      sum += width * draws.weight(i);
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
    return draws.size() > 0 ? 1 : spread.heaviest();
  }

  @Override
  public @Nullable RequestSet between(RequestSet cell, String from, @Nullable String to) {
    FieldSubset p = cell.portions().get(group);
    int first = rank(p, from);
    int end = to == null ? p.to() : rank(p, to);
    double low = spread.below(from);
    double high = to == null ? 1 : spread.below(to);
    double cold = p.cold() * Math.max(0, high - low);
    if (first == end && cold == 0) {
      return null;
    }
    RowWeights rows = cold > 0 ? spread.rows(low, high, p.coldRows()) : p.coldRows();
    return cell.with(group, new FieldSubset(draws, first, end, cold, low, high, rows));
  }

  @Override
  public @Nullable RequestSet at(RequestSet cell, String value) {
    RequestSet narrowed = narrow(cell, value);
    FieldSubset portion = narrowed.portions().get(group);
    return portion.from() == portion.to() && portion.cold() == 0 ? null : narrowed;
  }

  private RequestSet narrow(RequestSet cell, String value) {
    FieldSubset p = cell.portions().get(group);
    double cold = p.cold() == 0 ? 0 : density(p) * spread.shareOf(value);
    RowWeights rows = cold > 0 ? spread.rowsOf(value, p.coldRows()) : p.coldRows();
    int end = rank(p, value.concat("\0"));
    return cell.with(group, new FieldSubset(draws, rank(p, value), end, cold, 0, 1, rows));
  }

  @Override
  public Pick pick(RequestSet cell, double fraction, @Nullable DoubleUnaryOperator kept) {
    FieldSubset p = cell.portions().get(group);
    double others = kept == null ? 1 : cell.rowsWithout(group).typical();
    DoubleUnaryOperator own = kept == null ? w -> 1 : w -> kept.applyAsDouble(w * others);
    IntToDoubleFunction hot = kept == null ? i -> draws.share(p.from(), i) : weigh(p, own);
    Polyline cold =
        p.cold() == 0
            ? Polyline.ZERO
            : spread.weigh(p.coldFrom(), p.coldTo(), p.coldRows(), r -> density(p) * r.mean(own));
    double target = fraction * (hot.applyAsDouble(p.to()) + cold.top());
    IntToDoubleFunction upTo =
        i -> hot.applyAsDouble(i + 1) + cold.at(spread.below(draws.bytes(column, i).concat("\0")));
    int last = p.cold() == 0 ? p.to() - 1 : p.to();
    int index = (int) Bisection.first(p.from(), last, i -> upTo.applyAsDouble((int) i) > target);
    if (index < p.to()) {
      String value = draws.bytes(column, index);
      RequestSet narrowed = narrow(cell, value);
      FieldSubset same = narrowed.portions().get(group);
      index = same.from();
      double start = hot.applyAsDouble(index) + cold.at(spread.below(value));
      if (target >= start || p.cold() == 0) {
        double end = upTo.applyAsDouble(same.to() - 1);
        return new Pick(value, narrowed, (target - start) / (end - start));
      }
    }
    Map.Entry<String, Double> light =
        spread.at(cold.inverse().at(target - hot.applyAsDouble(index)));
    return new Pick(light.getKey(), narrow(cell, light.getKey()), light.getValue());
  }

  /** The surviving writes of the portion's draws before an index. */
  private IntToDoubleFunction weigh(FieldSubset p, DoubleUnaryOperator kept) {
    double[] before = new double[p.to() - p.from() + 1];
    double weight = 0;
    double surviving = 0;
    for (int i = 1; i < before.length; i++) {
      if (draws.weight(p.from() + i - 1) != weight) {
        weight = draws.weight(p.from() + i - 1);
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
    return draws.rank(column, p.from(), p.to(), bytes);
  }
}
