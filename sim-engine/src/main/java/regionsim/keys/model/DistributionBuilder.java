package regionsim.keys.model;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.keys.space.ConsecutiveValues;
import regionsim.keys.space.RowWeights;
import regionsim.keys.space.ValueBucket;
import regionsim.keys.space.ValueDistribution;
import regionsim.keys.template.Filter;
import regionsim.keys.template.FilterChain;
import regionsim.keys.template.Form;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;
import regionsim.numeric.Bisection;

/**
 * Works out how a large population spreads over a part's bytes, without sampling noise. The ends of
 * its strata go through the real filters for as long as those keep order; where one does not, an
 * even spread over everything it can yield takes the population's place.
 */
final class DistributionBuilder {
  /** A hash of no more different inputs than this is applied to each of them. */
  private static final int HASHED_ONE_BY_ONE = 16_384;

  /** With more laps than this, a remainder is even to within 0.4%. */
  private static final int WRAPS = 256;

  private List<Stratum> strata;
  private LongFunction<PartValue> input;
  private FilterChain chain = FilterChain.EMPTY;
  private boolean ordered;
  private boolean placesRows;

  /** Whether an even spread was assumed that a pattern in the inputs could upset. */
  private boolean doubtful;

  private boolean replaced;

  private DistributionBuilder(Population population) {
    strata = population.strata().stream().filter(stratum -> stratum.share() > 0).toList();
    input = population.value();
    ordered = population.order() != Population.Order.NONE;
    placesRows = population.order() == Population.Order.BY_WEIGHT;
  }

  /** {@code rowWeight} turns a value's share of the population into the weight of its row. */
  static ValueDistribution spread(
      Part part, Population population, @Nullable DoubleUnaryOperator rowWeight) {
    DistributionBuilder smoothing = new DistributionBuilder(population);
    Form form = part.input().form();
    for (Filter filter : part.chain().filters()) {
      smoothing.pass(filter, form);
      form = filter.shape().form();
    }
    smoothing.split(smoothing.chain, true, WRAPS);
    PartSampler sampling = new PartSampler(part, population);
    if (!smoothing.ordered) {
      return sampling.spread();
    }
    ValueDistribution spread = smoothing.spread(form.alphabet(), part.suffix(), rowWeight);
    return smoothing.doubtful && sampling.contradicts(spread) ? sampling.spread() : spread;
  }

  private void pass(Filter filter, Form form) {
    boolean wasOrdered = ordered;
    FilterChain longer = chain.then(filter);
    // Dates skip digits, from 59 to 00, which an even spread between two of them would fill.
    ordered &= filter.kind() != Filter.Kind.CALENDAR;
    split(longer, false, filter.scrambles() ? HASHED_ONE_BY_ONE : WRAPS);
    if (ordered || !(filter.scrambles() || filter.kind() == Filter.Kind.WRAP)) {
      chain = longer;
      return;
    }
    if (filter.hashes()) {
      doubtful = filter.kind() == Filter.Kind.WEAK_HASH || !wasOrdered;
      strata = Stratum.even(filter.low(), filter.high());
      input = filter.shape().form() == Form.NUMBER ? PartValue::of : DistributionBuilder::digest;
      chain = FilterChain.EMPTY;
    } else if (filter.kind() == Filter.Kind.REVERSE) {
      doubtful = true;
      reverse(filter, form.alphabet());
    } else {
      doubtful |= !replaced || !wasOrdered;
      wrap(filter);
    }
    ordered = true;
    replaced = true;
    placesRows = false;
  }

  /** Cuts the strata into the chain's laps, or notes that there are too many. */
  private void split(FilterChain by, boolean printed, int limit) {
    double count = strata.stream().mapToDouble(Stratum::count).sum();
    LongUnaryOperator lap = n -> by.lap(input.apply(n), printed);
    List<Stratum> finer = new ArrayList<>();
    for (int i = 0; ordered && i < strata.size(); i++) {
      double allowed = limit * strata.get(i).count() / count + (printed ? Long.SIZE : 2);
      List<Stratum> laps = SegmentFinder.split(strata.get(i), lap, allowed);
      ordered = !laps.isEmpty();
      finer.addAll(laps);
    }
    strata = ordered ? finer : strata;
  }

  private void wrap(Filter filter) {
    double negative = 0;
    for (Stratum stratum : strata) {
      negative += filter.low() < 0 && output(stratum.low()).number() < 0 ? stratum.share() : 0;
    }
    strata =
        Stream.of(
                new Stratum(0, filter.high(), 1 - negative), new Stratum(filter.low(), 0, negative))
            .filter(stratum -> stratum.share() > 1e-12)
            .flatMap(stratum -> partedAtZero(stratum).stream())
            .toList();
    input = PartValue::of;
    chain = FilterChain.EMPTY.then(filter);
  }

  private static List<Stratum> partedAtZero(Stratum stratum) {
    return stratum.low() < 0
        ? List.of(stratum.slice(stratum.low(), -1), stratum.slice(0, 0))
        : List.of(stratum);
  }

  /**
   * The digits that run through their whole alphabet come first; the others stay at typical values.
   */
  private void reverse(Filter filter, String alphabet) {
    String low = output(strata.get(0).low()).text();
    String high = output(strata.get(strata.size() - 1).high()).text();
    PartValue typical =
        new Population(strata, this::output, Population.Order.NONE).sampler().apply(0.5);
    int changing = typical.text().length();
    int same = 0;
    while (low.length() == high.length() && changing > 1 && low.charAt(same) == high.charAt(same)) {
      same++;
      changing--;
    }
    char least = alphabet.charAt(0);
    char greatest = alphabet.charAt(alphabet.length() - 1);
    boolean whole =
        low.length() == high.length() && low.charAt(same) == least && high.charAt(same) == greatest;
    int digits = Math.max(1, changing - (whole ? 0 : 1));
    ConsecutiveValues reversed =
        ConsecutiveValues.between(
            String.valueOf(least).repeat(digits),
            String.valueOf(greatest).repeat(digits),
            alphabet,
            filter.function().apply(typical).text().substring(digits));
    strata = Stratum.even(0, reversed.count() - 1);
    input = index -> PartValue.of(reversed.value(index));
    chain = FilterChain.EMPTY;
  }

  /** A stand-in for an MD5 digest that rises with the number. */
  private static PartValue digest(long number) {
    long filler = new SplittableRandom(number).nextLong();
    return PartValue.of(ByteBuffer.allocate(16).putLong(number << 1).putLong(filler).array());
  }

  private PartValue output(long number) {
    return chain.apply(input.apply(number));
  }

  private ValueDistribution spread(
      String alphabet, String suffix, @Nullable DoubleUnaryOperator rowWeight) {
    List<ValueBucket> bands = new ArrayList<>();
    for (Stratum stratum : strata) {
      RowWeights rows =
          rowWeight == null
              ? RowWeights.ONE
              : RowWeights.even(rowWeight.applyAsDouble(stratum.each()));
      for (Stratum piece : withEndsApart(stratum)) {
        String a = output(piece.low()).text();
        String b = output(piece.high()).text();
        boolean rises = a.compareTo(b) <= 0;
        ConsecutiveValues values =
            ConsecutiveValues.between(rises ? a : b, rises ? b : a, alphabet, suffix);
        bands.add(new ValueBucket(values, piece.share(), rows));
      }
    }
    return new ValueDistribution(bands, placesRows && rowWeight != null && strata.size() > 1);
  }

  /** A stratum may hold only some of the inputs of its first and its last output. */
  private List<Stratum> withEndsApart(Stratum stratum) {
    long low = stratum.low();
    long high = stratum.high();
    if (chain.isLossless()) {
      return List.of(stratum);
    }
    PartValue first = output(low);
    PartValue last = output(high);
    if (first.equals(last)) {
      return List.of(stratum);
    }
    long second = 1 + Bisection.last(low, high, low, n -> output(n).equals(first));
    long tail = high - Bisection.last(0, high - second, 0, n -> output(high - n).equals(last));
    return tail == second
        ? List.of(stratum.slice(low, second - 1), stratum.slice(tail, high))
        : List.of(
            stratum.slice(low, second - 1),
            stratum.slice(second, tail - 1),
            stratum.slice(tail, high));
  }
}
