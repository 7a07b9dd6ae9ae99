package regionsim.scenarios.workloads;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import regionsim.scenario.ValueSize;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;

/** Reads the {@code size} of a cell's value: one size, or a distribution. */
final class SizeReader {
  private static final long MAX = 1L << 30;
  private static final Quantity<Long> SIZE = Quantity.size(0, MAX);
  private static final Quantity<Long> POSITIVE = Quantity.size(1, MAX);

  /** Without a {@code max}, a long tail ends where one value in a million lies above. */
  private static final double TAIL = 1 - 1e-6;

  private SizeReader() {}

  static Optional<ValueSize> read(YamlValue size) {
    if (!size.isMap()) {
      return size.as(SIZE).map(ValueSize.Fixed::new);
    }
    if (size.has("uniform")) {
      size.allow("uniform");
      return uniform(size.get("uniform"));
    }
    if (size.has("mix")) {
      size.allow("mix");
      return mix(size.get("mix"));
    }
    size.allow("uniform", "mix", "median", "p99", "max");
    if (!size.has("median") || !size.has("p99")) {
      size.error(
          "expected 200B, {uniform: [100B, 4KB]}, {mix: {200B: 9, 64KB: 1}} or {median: 1KB, p99: 20KB}");
      return Optional.empty();
    }
    return logNormal(size);
  }

  private static Optional<ValueSize> uniform(YamlValue range) {
    List<YamlValue> items = range.isList() ? range.items() : List.of();
    List<Long> ends = items.stream().flatMap(end -> end.as(SIZE).stream()).toList();
    if (ends.size() != 2 || ends.get(0) > ends.get(1)) {
      range.error("expected the smallest and then the largest size, such as [100B, 4KB]");
      return Optional.empty();
    }
    return Optional.of(new ValueSize.Uniform(ends.get(0), ends.get(1)));
  }

  private static Optional<ValueSize> mix(YamlValue block) {
    Map<Long, Double> weights = new TreeMap<>();
    for (YamlValue entry : block.entries()) {
      double weight = entry.as(OperationReader.WEIGHT).orElse(1.0);
      entry
          .parseName(SIZE::parse)
          .filter(size -> weight > 0)
          .ifPresent(size -> weights.merge(size, weight, Double::sum));
    }
    if (weights.isEmpty()) {
      block.error("needs a size with a weight above 0, such as {200B: 9, 64KB: 1}");
      return Optional.empty();
    }
    double total = weights.values().stream().mapToDouble(weight -> weight).sum();
    return Optional.of(
        new ValueSize.Mix(
            weights.entrySet().stream()
                .map(part -> new ValueSize.Mix.Part(part.getKey(), part.getValue() / total))
                .toList()));
  }

  private static Optional<ValueSize> logNormal(YamlValue size) {
    Optional<Long> median = size.get("median").as(POSITIVE);
    Optional<Long> p99 = size.get("p99").as(POSITIVE);
    if (median.isEmpty() || p99.isEmpty()) {
      return Optional.empty();
    }
    if (p99.get() <= median.get()) {
      size.get("p99").error("must be larger than the median");
      return Optional.empty();
    }
    long tail = new ValueSize.LogNormal(median.get(), p99.get(), MAX).quantile(TAIL);
    long largest = size.get("max").as(Quantity.size(p99.get(), MAX)).orElse(tail);
    return Optional.of(new ValueSize.LogNormal(median.get(), p99.get(), largest));
  }
}
