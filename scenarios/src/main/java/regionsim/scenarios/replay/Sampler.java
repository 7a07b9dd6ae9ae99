package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Samples a trace in bounded memory. For each operation it draws one request from every stretch of
 * consecutive ones, and watches for its next request to that row. When the samples outgrow their
 * room, the largest is halved and its stretches are doubled.
 */
final class Sampler {
  /** The room holds about 400,000 requests with short keys. */
  private static final long ROOM_BYTES = 112L << 20;

  private static final int HASH_BITS = 22;

  private final Map<Verb, Sample> samples = new EnumMap<>(Verb.class);
  final RowHistories histories = new RowHistories();
  private final SplittableRandom random = new SplittableRandom(0);

  /** The watched rows' hashes fit a processor's cache, and spare most requests a map look-up. */
  private final BitSet watched = new BitSet(1 << HASH_BITS);

  private final int grain;
  private long bytes;

  /** {@code grain} is the times' resolution in seconds, over which requests are spread. */
  Sampler(int grain) {
    this.grain = grain;
  }

  /** All that is kept of one operation. */
  static final class Sample {
    final Verb verb;
    final Map<Integer, RequestBins> bySize = new TreeMap<>();
    final BurstProfile bursts = new BurstProfile();
    List<SampledRequest> drawn = new ArrayList<>();

    private final Map<String, SampledRequest.Visits> rows = new HashMap<>();

    private long stretch = 1;
    private long leftInStretch;
    private long pick;

    private Sample(Verb verb) {
      this.verb = verb;
    }

    /** Sizes within a factor of two share a class. */
    int classOf(int amount) {
      return verb.hasValue() ? Integer.SIZE - Integer.numberOfLeadingZeros(amount) : 0;
    }
  }

  void add(
      Verb verb, String identity, long line, long millis, int amount, int hidden, String[] values) {
    histories.add(verb, identity, line, millis, amount, values);
    Sample sample = samples.computeIfAbsent(verb, Sample::new);
    RequestBins bins =
        sample.bySize.computeIfAbsent(sample.classOf(amount), size -> new RequestBins());
    bins.add(millis + 1000 * (bins.count % grain), amount);
    sample.bursts.add(millis);
    SampledRequest.Visits row = watched.get(bit(identity)) ? sample.rows.get(identity) : null;
    if (row != null) {
      row.add(line);
    }
    if (sample.leftInStretch == 0) {
      sample.leftInStretch = sample.stretch;
      sample.pick = random.nextLong(sample.stretch);
    }
    if (--sample.leftInStretch == sample.pick) {
      SampledRequest drawn =
          new SampledRequest(
              line,
              millis,
              amount,
              hidden,
              List.of(values),
              sample.rows.computeIfAbsent(identity, SampledRequest.Visits::new));
      sample.drawn.add(drawn);
      watched.set(bit(identity));
      bytes += drawn.bytes();
      if (bytes > ROOM_BYTES) {
        halve(
            Collections.max(samples.values(), Comparator.comparingInt(each -> each.drawn.size())));
      }
    }
  }

  private void halve(Sample largest) {
    List<SampledRequest> kept = new ArrayList<>();
    for (int i = random.nextInt(2); i < largest.drawn.size(); i = (i | 1) + 1 + random.nextInt(2)) {
      kept.add(largest.drawn.get(i));
    }
    largest.drawn = kept;
    largest.stretch *= 2;
    bytes = 0;
    watched.clear();
    samples.values().forEach(sample -> sample.rows.clear());
    for (Sample sample : samples.values()) {
      for (SampledRequest drawn : sample.drawn) {
        sample.rows.put(drawn.row.identity, drawn.row);
        watched.set(bit(drawn.row.identity));
        bytes += drawn.bytes();
      }
    }
  }

  private static int bit(String identity) {
    return (identity.hashCode() * 0x9E3779B9) >>> (Integer.SIZE - HASH_BITS);
  }

  List<Sample> finish() {
    return List.copyOf(samples.values());
  }
}
