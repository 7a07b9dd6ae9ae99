package regionsim.keys.rows;

import java.util.ArrayList;
import java.util.List;

/** The requests of a template that go to one row: those in which every variable fits the key. */
final class TemplateHits implements RowHits {
  private double share = 1;
  private double first;
  private double end = Double.POSITIVE_INFINITY;
  private boolean sure = true;

  /** The conditions that hold for some of the requests between {@code first} and {@code end}. */
  private final List<RowHits> partial = new ArrayList<>(0);

  /** A random variable fits the key with this chance. */
  void thin(double chance) {
    share *= chance;
  }

  /** That chance is nil before an ordinal, and then changes, so that requests count as so many. */
  void weigh(double since, RowHits requests) {
    first = Math.max(first, since);
    sure = false;
    partial.add(requests);
  }

  void restrict(RisingValues variable, EqualValues.Runs values) {
    if (variable.isSure() && values.period() == 0) {
      RisingValues.Ordinals having = variable.having(values.low(), values.high());
      first = Math.max(first, having.from());
      end = Math.min(end, having.to());
    } else {
      sure &= variable.isSure();
      partial.add((from, to) -> variable.count(values, from, to));
    }
  }

  void restrict(RisingValues variable, Collisions values) {
    sure &= variable.isSure();
    partial.add(values);
  }

  /**
   * The variable fits with the {@code surely} values, and by chance with the {@code possibly} ones.
   */
  void restrict(
      RisingValues variable, EqualValues.Runs surely, EqualValues.Runs possibly, double chance) {
    sure = false;
    partial.add(
        (from, to) -> {
          double own = variable.count(surely, from, to);
          double others = Math.max(0, variable.count(possibly, from, to) - own);
          // A run of values collides as a whole, and then its further requests to the row matter
          // little.
          double runs = variable.runs(surely, from, to);
          return own + chance * Math.min(others, runs / share);
        });
  }

  @Override
  public double between(double from, double to) {
    double start = Math.max(first, Math.ceil(from));
    double stop = Math.min(end, Math.ceil(to));
    double count = stop > start ? (stop - start) * share : 0;
    for (int i = 0; i < partial.size() && count > 0; i++) {
      count *= partial.get(i).between(start, stop) / (stop - start);
    }
    return count;
  }

  @Override
  public double chance() {
    return sure ? share : 0;
  }
}
