package regionsim.keys.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import regionsim.keys.template.Filter;
import regionsim.keys.template.FilterChain;
import regionsim.keys.template.Form;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/** Estimates how many different values a part takes. */
public final class Cardinality {
  private Cardinality() {}

  public static double of(Part part, RequestValues requests) {
    if (part.chain().has(Filter::hashes)) {
      return occupied(combinations(part.leaves(), requests), capacity(part, requests));
    }
    Variable variable = requests.variable(part);
    double inputs;
    if (variable instanceof Domain domain) {
      if (domain instanceof ListedDomain && !part.chain().isLossless()) {
        return listed(part, domain);
      }
      long middle = domain.first() / 2 + domain.last() / 2;
      Part arithmetic = part.with(part.chain().before(f -> f.shape().form() != Form.NUMBER));
      inputs =
          Math.ceil(
              domain.count()
                  / sameValueRun(arithmetic, domain::value, middle, domain.last()).count());
    } else {
      inputs = ChangeInterval.of(part, requests).count(0, (double) requests.schedule.requests());
      inputs = Math.min(inputs, (double) requests.schedule.requests());
      inputs += variable instanceof RisingVariable.Newest newest ? newest.ranks().count() : 0;
    }
    return part.chain().isLossless() ? inputs : Math.min(inputs, capacity(part, requests));
  }

  /** At most how many different values some parts take together. */
  public static double combinations(List<Part> leaves, RequestValues requests) {
    double combinations = 1;
    for (Part leaf : leaves) {
      combinations *= of(leaf, requests);
    }
    return combinations;
  }

  /** How many values the part could take if its hash or remainder had inputs enough. */
  public static double capacity(Part part, RequestValues requests) {
    List<Filter> filters = part.chain().lossy().filters();
    Filter last = filters.get(filters.size() - 1);
    if (last.hashes()) {
      return (double) last.high() - (double) last.low() + 1;
    }
    Part lossy = part.with(part.chain().lossy());
    if (!lossy.chain().has(Filter::hashes)) {
      return DistributionBuilder.distribution(lossy, requests.population(part), null).count();
    }
    // What follows a hash does the same to any inputs, so any numbers can stand for them.
    int hash = lossy.chain().before(Filter::hashes).filters().size();
    Part hashed = part.with(new FilterChain(filters.subList(hash, filters.size())));
    return DistributionBuilder.distribution(
            hashed, UniformDomain.numbers(0, Long.MAX_VALUE).population(0), null)
        .count();
  }

  /** How many of {@code capacity} outputs are hit by so many random inputs. */
  static double occupied(double inputs, double capacity) {
    return -capacity * StrictMath.expm1(-inputs / capacity);
  }

  /** The next whole run of numbers that the part's order-keeping filters cannot tell apart. */
  static Stratum sameValueRun(Part part, LongFunction<PartValue> input, long after, long last) {
    FilterChain orderKeeping = part.chain().orderKeeping();
    if (orderKeeping.isLossless()) {
      return new Stratum(after, after, 1);
    }
    LongUnaryOperator segment = n -> orderKeeping.apply(input.apply(n)).text().hashCode();
    long end = SegmentFinder.end(after, last, 0, segment);
    return end == last
        ? new Stratum(after, last, 1)
        : new Stratum(end + 1, SegmentFinder.end(end + 1, last, 0, segment), 1);
  }

  private static double listed(Part part, Domain domain) {
    Set<PartValue> values = new HashSet<>();
    for (long i = domain.first(); i <= domain.last(); i++) {
      values.add(part.chain().apply(domain.value(i)));
    }
    return values.size();
  }
}
