package regionsim.keys;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Evenly spaced requests, and what the tests build on them. */
record Steady(double rate, double duration) implements Arrivals {
  static final long START = 1_799_020_800_000L;

  static final Map<String, Field> FIELDS =
      Map.ofEntries(
          Map.entry("id", new Field.Sequence(1)),
          Map.entry("few", new Field.Uniform(0, 49)),
          Map.entry("device", new Field.Uniform(0, 199_999)),
          Map.entry("account", new Field.Uniform(0, 4_999_999_999L)),
          Map.entry("phone", new Field.Uniform(13_000_000_000L, 18_999_999_999L)),
          Map.entry("signed", new Field.Uniform(-300_000, 100_000)),
          Map.entry("hot", new Field.Zipf(1000, 0.99)),
          Map.entry("user", new Field.Zipf(2_000_000, 0.8)),
          Map.entry("scattered", new Field.ScrambledZipf(1_000_000, 0.99)),
          Map.entry("spot", new Field.Hotspot(1_000_000, 0.01, 0.8)),
          Map.entry("recent", new Field.Latest(100_000, 20, 0.99)),
          Map.entry("city", new Field.Choice(Map.of("BJ", 5.0, "SH", 3.0, "SHX", 1.0, "深圳", 1.0))),
          Map.entry("uuid", new Field.Uuid()),
          Map.entry("flake", new Field.Snowflake(1_288_834_974_657L, 8)));

  @Override
  public double dueBefore(double time) {
    return time * rate;
  }

  @Override
  public double timeOf(double ordinal) {
    return ordinal / rate;
  }

  Span all() {
    return new Span(0, rate * duration);
  }

  KeySource source(String template) {
    return KeyTemplate.parse(template, FIELDS).source(this, START, duration);
  }

  static List<KeyRange> ranges(Collection<RowKey> splits) {
    List<KeyRange> ranges = new ArrayList<>();
    RowKey start = RowKey.EMPTY;
    for (RowKey split : splits.stream().sorted().distinct().toList()) {
      ranges.add(new KeyRange(start, split));
      start = split;
    }
    ranges.add(new KeyRange(start, RowKey.EMPTY));
    return ranges;
  }
}
