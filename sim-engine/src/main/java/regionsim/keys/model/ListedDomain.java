package regionsim.keys.model;

import java.util.Comparator;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import regionsim.keys.template.PartValue;

/** Values that are given one by one, and so are all held exactly. */
public final class ListedDomain implements Domain {
  private final PartValue[] values;
  private final double[] before;

  public ListedDomain(Map<String, Double> weights, UnaryOperator<String> toBytes) {
    values = new PartValue[weights.size()];
    before = new double[values.length + 1];
    int i = 0;
    for (Map.Entry<String, Double> entry : weights.entrySet()) {
      values[i] = valueOf(toBytes.apply(entry.getKey()));
      before[i + 1] = before[i] + entry.getValue();
      i++;
    }
  }

  private ListedDomain(ListedDomain all, int[] chosen) {
    values = new PartValue[chosen.length];
    before = new double[chosen.length + 1];
    for (int i = 0; i < chosen.length; i++) {
      values[i] = all.values[chosen[i]];
      before[i + 1] = before[i] + all.share(chosen[i], chosen[i]);
    }
  }

  public ListedDomain heaviestFirst() {
    return new ListedDomain(
        this,
        IntStream.range(0, values.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> -share(i, i)))
            .mapToInt(Integer::intValue)
            .toArray());
  }

  /** The values from one index to another, both included, numbered from 0. */
  public ListedDomain slice(long low, long high) {
    return new ListedDomain(this, IntStream.rangeClosed((int) low, (int) high).toArray());
  }

  /** Text stays as it was typed, so that 007 keeps its zeros; a negative number pads as one. */
  public static PartValue valueOf(String text) {
    PartValue value = PartValue.of(text);
    boolean negative = text.startsWith("-") && text.equals(Long.toString(value.number()));
    return negative ? PartValue.of(value.number()) : value;
  }

  @Override
  public long last() {
    return values.length - 1L;
  }

  @Override
  public PartValue value(long index) {
    return values[(int) index];
  }

  @Override
  public double share(long low, long high) {
    return (before[(int) high + 1] - before[(int) low]) / before[values.length];
  }

  @Override
  public long stratumEnd(long low) {
    return low;
  }

  @Override
  public long hot(int limit) {
    return values.length;
  }

  @Override
  public Population population(long from) {
    return new Population(strata(from), this::value, Population.Order.NONE);
  }
}
