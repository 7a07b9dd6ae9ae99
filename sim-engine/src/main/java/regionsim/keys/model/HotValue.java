package regionsim.keys.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/**
 * Values of some random fields, and a lag, that take so many requests together that it matters
 * where a hash over them and a clock sends them at each moment.
 */
record HotValue(Map<String, PartValue> fields, long lag, double share) {
  /**
   * A value is hot from just under a thousandth of the requests, so there are about 1,000 at most.
   */
  static final double LEAST_SHARE = 0.00099;

  private static final int SAMPLES = 1 << 16;

  /** All requests, for parts that name no random field. */
  static final HotValue ANY = new HotValue(Map.of(), 0, 1);

  /**
   * The hot values of the names that are drawn at random.
   *
   * @param hashed the parts of random fields alone that the hash sees
   * @param nearLags those that mostly show the same bytes as the newest row, and so are hot
   *     together
   */
  static List<HotValue> of(
      List<String> names, List<Part> hashed, RequestValues requests, double nearLags) {
    List<HotValue> hot = List.of(ANY);
    for (String name : names) {
      List<HotValue> finer = new ArrayList<>();
      Variable variable = requests.variable(name);
      if (variable instanceof Domain domain) {
        for (Map.Entry<PartValue, Double> value :
            candidates(name, domain, hashed, requests).entrySet()) {
          for (HotValue others : hot) {
            if (others.share * value.getValue() >= LEAST_SHARE) {
              finer.add(others.with(name, value.getKey(), value.getValue()));
            }
          }
        }
      } else if (variable instanceof RisingVariable.Newest newest) {
        for (long low = 0; low <= newest.ranks().last(); ) {
          long high =
              Math.min(
                  newest.ranks().last(),
                  (long) Math.max((double) low, Math.min(2.0 * low, nearLags - 1)));
          double share = newest.ranks().share(low, high);
          if (low >= nearLags && share < LEAST_SHARE) {
            break;
          }
          for (HotValue value : hot) {
            if (low < nearLags || value.share * share >= LEAST_SHARE) {
              finer.add(new HotValue(value.fields, (low + high) / 2, value.share * share));
            }
          }
          low = high + 1;
        }
      } else {
        continue;
      }
      hot = finer;
    }
    return hot;
  }

  /** Whether the hash sees so little of a field that many of its values hop as one. */
  static boolean merges(String name, List<Part> hashed, RequestValues requests) {
    List<Part> seen = hashed.stream().filter(part -> part.names().contains(name)).toList();
    double outputs = Cardinality.combinations(seen, requests);
    return !seen.isEmpty()
        && seen.stream().allMatch(part -> part.names().size() == 1)
        && outputs <= 1 / LEAST_SHARE
        && outputs < requests.domain(name).count() / 2;
  }

  /** Values with their shares. Of those that hop as one, the first stands for all. */
  private static Map<PartValue, Double> candidates(
      String name, Domain domain, List<Part> hashed, RequestValues requests) {
    Map<PartValue, Double> shares = new LinkedHashMap<>();
    if (!merges(name, hashed, requests)) {
      for (long i = 0; i < FieldGroup.held(domain, List.of()); i++) {
        double share = domain.share(domain.first() + i, domain.first() + i);
        if (share >= LEAST_SHARE) {
          shares.put(domain.value(domain.first() + i), share);
        }
      }
      return shares;
    }
    Map<List<String>, PartValue> firsts = new HashMap<>();
    DoubleFunction<PartValue> sampler = domain.population(domain.first()).sampler();
    SplittableRandom random = new SplittableRandom(0);
    for (int i = 0; i < SAMPLES; i++) {
      PartValue value = sampler.apply((i + random.nextDouble()) / SAMPLES);
      List<String> seen =
          hashed.stream()
              .filter(part -> part.names().contains(name))
              .map(part -> part.render(unused -> value))
              .toList();
      shares.merge(firsts.computeIfAbsent(seen, unused -> value), 1.0 / SAMPLES, Double::sum);
    }
    return shares;
  }

  private HotValue with(String name, PartValue value, double ownShare) {
    Map<String, PartValue> more = new HashMap<>(fields);
    more.put(name, value);
    return new HotValue(more, lag, share * ownShare);
  }

  /** The values of its request with an ordinal. */
  Function<String, PartValue> at(long ordinal, RequestValues requests) {
    Function<String, PartValue> rising = requests.at(ordinal, lag);
    return name -> fields.containsKey(name) ? fields.get(name) : rising.apply(name);
  }
}
