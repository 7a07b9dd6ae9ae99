package regionsim.benchmarks.jmh;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import regionsim.keys.Field;
import regionsim.keys.KeyRange;
import regionsim.keys.KeySource;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.scenario.Rate;
import regionsim.workload.RateCurve;

/** What a region asks of a rowkey, in a table of a thousand regions of equal load. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class KeyRoutingBenchmark extends ShortBenchmark {
  private static final int REGIONS = 1000;
  private static final double RATE = 10_000;
  private static final double DURATION = 86_400;
  private static final Span RUN = new Span(0, RATE * DURATION);
  private static final Map<String, Field> FIELDS =
      Map.of("id", new Field.Sequence(1), "user", new Field.Zipf(1_000_000, 0.99));

  @Param({"{id|md5|take(8)}_{id}", "{random(16)|pad(2)}_{id|pad(12)}", "{user|pad(8)}_{id}"})
  public String rowkey;

  private KeySource source;
  private List<RowKey> bounds;
  private int region;

  @Setup
  public void split() {
    RateCurve steady = RateCurve.of(Rate.constant(RATE), 0, DURATION);
    source = KeyTemplate.parse(rowkey, FIELDS).source(steady, 0, DURATION);
    RangeKeys all = source.in(KeyRange.ALL);
    bounds =
        IntStream.rangeClosed(0, REGIONS)
            .mapToObj(i -> quantile(all, (i + 0.5) / (REGIONS + 1)))
            .distinct()
            .toList();
  }

  /** A region asks for its share of the writes when it opens. */
  @Benchmark
  public double share() {
    return nextRegion().share(RUN.length() / 2);
  }

  /** A region asks for its middle key when it splits. */
  @Benchmark
  public RowKey midpoint() {
    return quantile(nextRegion(), 0.5);
  }

  private RangeKeys nextRegion() {
    region = (region + 1) % (bounds.size() - 1);
    return source.in(new KeyRange(bounds.get(region), bounds.get(region + 1)));
  }

  private static RowKey quantile(RangeKeys keys, double fraction) {
    return keys.quantile(RUN, keys.requests(RUN), RangeKeys.ALL_VERSIONS, fraction);
  }
}
