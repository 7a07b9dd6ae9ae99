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
 * Works out the distribution of a part's bytes for a large population, without sampling noise. The
 * ends of the strata go through the real filters for as long as those keep order. After one that
 * does not, a uniform distribution over all its outputs takes the population's place.
 */
final class DistributionBuilder {
  /** A hash of no more different inputs than this is applied to each of them. */
  private static final int HASHED_ONE_BY_ONE = 16_384;

  /** A remainder that wraps more often than this is uniform to within 0.4%. */
  private static final int WRAPS = 256;

  private List<Stratum> strata;
  private LongFunction<PartValue> input;
  private FilterChain chain = FilterChain.EMPTY;
  private boolean ordered;
  private boolean weightByBucket;

  /** Whether a uniform distribution was assumed that a pattern in the inputs could upset. */
  private boolean doubtful;

  private boolean replaced;

  private DistributionBuilder(Population population) {
    strata = population.strata().stream().filter(stratum -> stratum.share() > 0).toList();
    input = population.value();
    ordered = population.order() != Population.Order.NONE;
    weightByBucket = population.order() == Population.Order.BY_WEIGHT;
  }

  /** {@code rowWeight} turns a value's share of the population into the weight of its row. */
  static ValueDistribution distribution(
      Part part, Population population, @Nullable DoubleUnaryOperator rowWeight) {
    DistributionBuilder builder = new DistributionBuilder(population);
    Form form = part.input().form();
    for (Filter filter : part.chain().filters()) {
      builder.pass(filter, form);
      form = filter.shape().form();
    }
    builder.split(builder.chain, true, WRAPS);
    PartSampler sampling = new PartSampler(part, population);
    if (!builder.ordered) {
      return sampling.distribution();
    }
    ValueDistribution distribution =
        builder.distribution(form.alphabet(), part.suffix(), rowWeight);
    return builder.doubtful && sampling.contradicts(distribution)
        ? sampling.distribution()
        : distribution;
  }

  private void pass(Filter filter, Form form) {
    boolean wasOrdered = ordered;
    FilterChain longer = chain.then(filter);
    // Dates skip digits, from 59 to 00, which a uniform bucket between two of them would fill.
    ordered &= filter.kind() != Filter.Kind.CALENDAR;
    split(longer, false, filter.scrambles() ? HASHED_ONE_BY_ONE : WRAPS);
    if (ordered || !(filter.scrambles() || filter.kind() == Filter.Kind.WRAP)) {
      chain = longer;
      return;
    }
    if (filter.hashes()) {
      doubtful = filter.kind() != Filter.Kind.STRONG_HASH || !wasOrdered;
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
    weightByBucket = false;
  }

  /** Cuts the strata into the chain's monotone segments, or notes that there are too many. */
  private void split(FilterChain by, boolean printed, int limit) {
    double count = strata.stream().mapToDouble(Stratum::count).sum();
    LongUnaryOperator segment = n -> by.segment(input.apply(n), printed);
    List<Stratum> finer = new ArrayList<>();
    for (int i = 0; ordered && i < strata.size(); i++) {
      double allowed = limit * strata.get(i).count() / count + (printed ? Long.SIZE : 2);
      List<Stratum> segments = SegmentFinder.split(strata.get(i), segment, allowed);
      ordered = !segments.isEmpty();
      finer.addAll(segments);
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

  /** Reverses the values. Digits that run through the alphabet lead; the rest stay typical. */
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

  private ValueDistribution distribution(
      String alphabet, String suffix, @Nullable DoubleUnaryOperator rowWeight) {
    List<ValueBucket> buckets = new ArrayList<>();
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
        buckets.add(new ValueBucket(values, piece.share(), rows));
      }
    }
    return new ValueDistribution(buckets, weightByBucket && rowWeight != null && strata.size() > 1);
  }

  /** Splits off the first and last output, since a stratum may hold only some of their inputs. */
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
    Stratum head = stratum.slice(low, second - 1);
    return tail == second
        ? List.of(head, stratum.slice(tail, high))
        : List.of(head, stratum.slice(second, tail - 1), stratum.slice(tail, high));
  }
}
