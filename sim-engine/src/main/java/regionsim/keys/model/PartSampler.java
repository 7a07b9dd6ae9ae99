package regionsim.keys.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import regionsim.keys.space.ConsecutiveValues;
import regionsim.keys.space.RowWeights;
import regionsim.keys.space.ValueBucket;
import regionsim.keys.space.ValueDistribution;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;

/**
 * Samples a part's real values, for where a uniform distribution is wrong: Java's hash codes of
 * short ids, or the low digits of evenly spaced times. The seed is fixed, so that a run's seed
 * changes no key.
 */
record PartSampler(Part part, Population population) {
  static final int PROBES = 1 << 13;
  private static final int BINS = 64;

  /** Chi-squared with 63 degrees of freedom exceeds this about once in 100,000 times. */
  private static final double UNLIKELY = 123;

  private static final int SAMPLES = 1 << 17;

  /** A value seen this often has its own bucket; rarer ones share buckets of POOLED samples. */
  private static final int FREQUENT = 8;

  private static final int POOLED = 1024;

  /** Whether real values contradict the distribution, by a chi-squared test. */
  boolean contradicts(ValueDistribution distribution) {
    SplittableRandom random = new SplittableRandom(1);
    int[] counts = new int[BINS];
    for (String bytes : values(PROBES)) {
      String value = bytes.concat(part.suffix());
      double position =
          distribution.below(value) + random.nextDouble() * distribution.shareOf(value);
      counts[Math.min(BINS - 1, (int) (position * BINS))]++;
    }
    double expected = PROBES / (double) BINS;
    double deviation = 0;
    for (int count : counts) {
      deviation += (count - expected) * (count - expected) / expected;
    }
    return deviation > UNLIKELY;
  }

  ValueDistribution distribution() {
    Map<String, Integer> counts = new HashMap<>();
    values(SAMPLES).forEach(value -> counts.merge(value, 1, Integer::sum));
    List<String> values = new ArrayList<>(counts.keySet());
    values.sort(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    boolean few = values.size() * FREQUENT <= SAMPLES;
    List<ValueBucket> buckets = new ArrayList<>();
    List<String> pool = new ArrayList<>();
    for (String value : values) {
      int count = Objects.requireNonNull(counts.get(value));
      if (few || count >= FREQUENT) {
        buckets.add(bucket(Collections.nCopies(count, value)));
        continue;
      }
      if (pool.size() >= POOLED || (!pool.isEmpty() && !alike(pool.get(0), value))) {
        buckets.add(bucket(pool));
        pool.clear();
      }
      pool.addAll(Collections.nCopies(count, value));
    }
    if (!pool.isEmpty()) {
      buckets.add(bucket(pool));
    }
    return new ValueDistribution(buckets, false);
  }

  private static boolean alike(String a, String b) {
    return a.length() == b.length() && a.startsWith("-") == b.startsWith("-");
  }

  private ValueBucket bucket(List<String> sorted) {
    String alphabet = part.output().form().alphabet();
    String last = sorted.get(sorted.size() - 1);
    ConsecutiveValues values =
        ConsecutiveValues.between(sorted.get(0), last, alphabet, part.suffix());
    return new ValueBucket(values, sorted.size() / (double) SAMPLES, RowWeights.ONE);
  }

  private List<String> values(int count) {
    SplittableRandom random = new SplittableRandom(0);
    DoubleFunction<PartValue> sampler = population.sampler();
    List<String> values = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      values.add(part.chain().apply(sampler.apply((i + random.nextDouble()) / count)).text());
    }
    return values;
  }
}
