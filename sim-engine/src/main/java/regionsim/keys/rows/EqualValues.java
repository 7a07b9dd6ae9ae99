package regionsim.keys.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import regionsim.keys.template.Filter;
import regionsim.keys.template.FilterChain;
import regionsim.keys.template.PartValue;
import regionsim.numeric.Bisection;

/**
 * The numbers that some filters cannot tell from a given one: a run of neighbours, as {@code div}
 * leaves, which may come round again, as under {@code mod} or a date without its day.
 */
final class EqualValues {
  private static final long FAR = 1L << 61;
  private static final List<Long> CALENDAR = List.of(60_000L, 3_600_000L, 86_400_000L);
  private static final int PROBES = 12;

  private final List<FilterChain> chains;
  private final long period;

  // The latest run, from which the next is guessed.
  private long lastLow;
  private long lastLength = 1;

  /** From {@code low} to {@code high}, and again after each {@code period} unless that is 0. */
  record Runs(long low, long high, long period) {
    /** More runs than this are counted by their density. */
    private static final int FEW = 8;

    /** A measure of a run of numbers, with both ends. */
    interface Measure {
      double of(long low, long high);
    }

    /** The measure of those among the numbers from {@code first} to {@code last}. */
    double measure(long first, long last, Measure measure) {
      if (period == 0) {
        return low > last || high < first
            ? 0
            : measure.of(Math.max(low, first), Math.min(high, last));
      }
      if (((double) last - (double) first) / (double) period > FEW) {
        return measure.of(first, last) * (double) (high - low + 1) / (double) period;
      }
      double sum = 0;
      for (long start = first - Math.floorMod(first - low, period);
          start <= last;
          start += period) {
        sum += new Runs(start, start + high - low, 0).measure(first, last, measure);
      }
      return sum;
    }
  }

  /** The chains hold no hash. {@code typical} is a number like those that will be asked about. */
  EqualValues(List<FilterChain> chains, long typical) {
    this.chains = chains;
    around(typical);
    period = period(typical, lastLength);
  }

  Runs around(long number) {
    if (chains.isEmpty()) {
      return new Runs(-FAR, FAR, 0);
    }
    List<PartValue> shown = shown(number);
    long guess = number - Math.floorMod(number - lastLow, lastLength);
    long low = -Bisection.last(-number, FAR - number, -guess, other -> shown(-other).equals(shown));
    long high =
        Bisection.last(
            number, number + FAR, guess + lastLength - 1, other -> shown(other).equals(shown));
    lastLow = low;
    lastLength = high - low + 1;
    return new Runs(low, high, period);
  }

  /** The shortest of the likely periods that holds at scattered probes, or else 0. */
  private long period(long typical, long run) {
    TreeSet<Long> likely = new TreeSet<>(CALENDAR);
    LongStream.iterate(10, power -> power < FAR / 10, power -> 10 * power).forEach(likely::add);
    double product = 1;
    for (Filter filter : chains.stream().flatMap(chain -> chain.filters().stream()).toList()) {
      if (filter.kind() == Filter.Kind.WRAP) {
        double modulus = (double) filter.high() + 1;
        product *= modulus;
        DoubleStream.of(modulus, modulus * (double) run, product, product * (double) run)
            .filter(length -> length < (double) FAR)
            .forEach(length -> likely.add((long) length));
      }
    }
    for (long length : likely.tailSet(run, false)) {
      if (LongStream.range(0, PROBES)
          .map(i -> typical + i * (run + 1) * 37)
          .allMatch(
              number ->
                  shown(number).equals(shown(number + length))
                      && shown(number).equals(shown(number + 3 * length)))) {
        return length;
      }
    }
    return 0;
  }

  private List<PartValue> shown(long number) {
    List<PartValue> shown = new ArrayList<>(chains.size());
    chains.forEach(chain -> shown.add(chain.apply(PartValue.of(number))));
    return shown;
  }
}
