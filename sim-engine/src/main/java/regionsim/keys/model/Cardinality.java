package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import regionsim.keys.template.Filter;
import regionsim.keys.template.FilterChain;
import regionsim.keys.template.Form;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/** Estimates how many different values a part takes. */
public final class Cardinality {
  /** A part with this share of its sources' values keeps them all apart, near enough. */
  static final double ALL = 0.999;

  /** So many requests hold a pair that agrees in a part of up to some hundred million values. */
  private static final int MOST_PROBES = 1 << 16;

  private static final int AGREEMENTS = 64;

  private Cardinality() {}

  public static double of(Part part, RequestValues requests) {
    if (part.chain().has(Filter::hashes)) {
      return occupied(combinations(part.hashInputs(), requests), capacity(part, requests));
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
  public static double combinations(List<Part> parts, RequestValues requests) {
    Map<List<String>, List<Part>> bySources = new LinkedHashMap<>();
    parts.forEach(
        part -> bySources.computeIfAbsent(part.names(), unused -> new ArrayList<>()).add(part));
    double combinations = 1;
    for (List<Part> alike : bySources.values()) {
      combinations *= alike.size() == 1 ? of(alike.get(0), requests) : together(alike, requests);
    }
    return combinations;
  }

  /** How many values the sources of a part take, before any filter. */
  static double ofSources(Part part, RequestValues requests) {
    Map<List<String>, Part> sources = new LinkedHashMap<>();
    part.leaves().forEach(leaf -> sources.put(leaf.names(), leaf.with(FilterChain.EMPTY)));
    return combinations(List.copyOf(sources.values()), requests);
  }

  /** The values of parts that are made from the same sources, and so may say the same thing. */
  private static double together(List<Part> parts, RequestValues requests) {
    double values = ofSources(parts.get(0), requests);
    Map<Part, Double> counts = new LinkedHashMap<>();
    parts.forEach(part -> counts.put(part, of(part, requests)));
    Part finest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    double most = Collections.max(counts.values());
    if (most >= ALL * values) {
      return most;
    }
    List<Part> telling = new ArrayList<>(counts.keySet());
    telling.removeIf(part -> !part.equals(finest) && decides(finest, part, requests));
    double product = 1;
    double plain = 1;
    double hashed = 1;
    for (Part part : telling) {
      double count = counts.getOrDefault(part, 1.0);
      product *= count;
      boolean hashes = part.chain().has(Filter::hashes);
      plain *= hashes ? 1 : count;
      hashed *= hashes ? capacity(part, requests) : 1;
    }
    double filled = hashed > 1 ? plain * occupied(values / plain, hashed) : values;
    return Math.max(most, Math.min(product, filled));
  }

  /** Whether real requests that agree in one part always agree in another. */
  static boolean decides(Part part, Part other, RequestValues requests) {
    SplittableRandom random = new SplittableRandom(0);
    Map<String, Function<String, PartValue>> seen = new HashMap<>();
    int agreed = 0;
    for (int i = 0; i < MOST_PROBES && agreed < AGREEMENTS; i++) {
      Function<String, PartValue> request =
          requests.draw(random.nextLong(requests.schedule.requests()), random);
      Function<String, PartValue> earlier = seen.putIfAbsent(part.render(request), request);
      if (earlier != null
          && !other.names().stream()
              .allMatch(name -> request.apply(name).equals(earlier.apply(name)))) {
        if (!other.render(request).equals(other.render(earlier))) {
          return false;
        }
        agreed++;
      }
    }
    return agreed > 0;
  }

  /** How many values the part could take if its last hash or remainder had inputs enough. */
  public static double capacity(Part part, RequestValues requests) {
    List<Filter> filters = part.chain().lossy().filters();
    Filter last = filters.get(filters.size() - 1);
    if (last.hashes()) {
      return (double) last.high() - (double) last.low() + 1;
    }
    return requests.capacities.computeIfAbsent(
        part.with(part.chain().lossy()), lossy -> outputs(lossy, requests));
  }

  private static double outputs(Part lossy, RequestValues requests) {
    List<Filter> filters = lossy.chain().filters();
    if (!lossy.chain().has(Filter::hashes)) {
      return DistributionBuilder.distribution(lossy, requests.population(lossy), null).count();
    }
    // What follows a hash does the same to any inputs, so any numbers can stand for them.
    int hash = lossy.chain().lastHash();
    Part hashed = lossy.with(new FilterChain(filters.subList(hash, filters.size())));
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
