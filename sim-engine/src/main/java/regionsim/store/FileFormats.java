package regionsim.store;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.clock.Turn;
import regionsim.env.WallClock;
import regionsim.keys.Arrivals;
import regionsim.keys.KeySource;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.scenario.Write;
import regionsim.sizes.BlockFormat;
import regionsim.sizes.BlockSample;
import regionsim.sizes.PutSize;

/**
 * The {@link BlockFormat} of each of a family's files. A sample of blocks takes milliseconds, so
 * files that cover about as many of a writer's requests share one, which is the same whichever of
 * them comes first.
 */
final class FileFormats {
  private static final double DAY = 86_400;
  private static final int FULL_EFFORT = 8;

  /** A scenario with more sampled families than this takes smaller samples of each. */
  private static final long FULL_FAMILIES = 4;

  private final FamilySpec family;
  private final List<RequestSource> sources;
  private final Scenario scenario;
  private final Map<Kind, BlockSample.Savings> samples = new ConcurrentHashMap<>();
  private @Nullable BlockFormat typical;
  private int fullEffort = FULL_EFFORT;

  /** A writer's part in like files: the span of its requests, and the share that was written. */
  private record Kind(int source, Span span, double share, boolean haveSequenceIds) {}

  FileFormats(FamilySpec family, List<RequestSource> sources, Scenario scenario) {
    this.family = family;
    this.sources = sources;
    this.scenario = scenario;
  }

  void takeSmallSamples() {
    fullEffort = FULL_EFFORT / 4;
  }

  /** {@code keys} are the sources' in the file's range. */
  BlockFormat of(FileContents contents, IntFunction<RangeKeys> keys, double sequenceIdBytes) {
    if (!family.blocks().needsSample()) {
      return typical();
    }
    BlockFormat.Mix mix = new BlockFormat.Mix(family.blocks());
    for (int i = 0; i < sources.size(); i++) {
      SourceWrites writes = contents.of(i);
      RequestSource source = sources.get(i);
      PutSize size = source.sizeIn(family.name());
      if (writes.count() > writes.purged() && size.cells() > 0) {
        double offered = keys.apply(i).requests(writes.span());
        double share = offered > 0 ? writes.count() / offered : source.weight;
        Kind kind =
            new Kind(
                i,
                rounded(writes.span()),
                source.weight * Math.min(1, powerOfTwo(Math.sqrt(2) * share / source.weight)),
                sequenceIdBytes > 1.5);
        mix.add(
            (writes.count() - writes.purged()) * size.cells(),
            size.data() / size.cells() + sequenceIdBytes,
            savings(kind, source.keys));
      }
    }
    return mix.format();
  }

  private BlockSample.Savings savings(Kind kind, KeySource keys) {
    if (!samples.containsKey(kind)) {
      // A model of rows serves one thread at a time.
      Turn.awaitEarlierParts();
    }
    return samples.computeIfAbsent(kind, unused -> sample(kind, keys));
  }

  /** That of a file with all that is live a day after each writer's first request of the run. */
  BlockFormat typical() {
    if (typical == null) {
      Turn.awaitEarlierParts();
      BlockFormat.Mix mix = new BlockFormat.Mix(family.blocks());
      for (int i = 0; i < sources.size() && family.blocks().needsSample(); i++) {
        addFirstDay(i, mix);
      }
      typical = mix.format();
    }
    return typical;
  }

  private void addFirstDay(int index, BlockFormat.Mix mix) {
    RequestSource source = sources.get(index);
    PutSize size = source.sizeIn(family.name());
    Arrivals curve = source.callers.curve();
    double first = Math.max(0, curve.timeOf(curve.dueBefore(0)));
    double end = Double.isFinite(first) ? first + DAY : DAY;
    double last = Math.floor(curve.dueBefore(end));
    if (last < 1 || size.cells() == 0 || source.isDelete()) {
      return;
    }
    double expired = curve.timeOf(last - 1) - family.ttl();
    double from = expired > curve.timeOf(0) ? Math.min(last - 1, curve.dueBefore(expired)) : 0;
    KeySource keys =
        scenario.duration() >= end
            ? source.keys
            : source.rowkey.source(source.callers.keyCurve(), scenario.startMillis(), end);
    Kind kind = new Kind(index, new Span(from, last), source.weight, /* haveSequenceIds= */ true);
    mix.add(
        (last - from) * source.weight * size.cells(),
        size.data() / size.cells() + BlockSample.SEQUENCE_ID_BYTES,
        sample(kind, keys));
  }

  private BlockSample.Savings sample(Kind kind, KeySource keys) {
    RequestSource source = sources.get(kind.source);
    Write write = source.write();
    WallClock clock = WallClock.of(scenario);
    return BlockSample.of(
        family,
        new BlockSample.Cells(
            keys,
            kind.span,
            Math.max(1, kind.span.length() * kind.share),
            write.kind(),
            write.cells().stream()
                .filter(cells -> cells.family().equals(family.name()))
                .findFirst()
                .orElseThrow(),
            ordinal ->
                clock.millis(Math.min(source.callers.curve().timeOf(ordinal), Integer.MAX_VALUE)),
            kind.haveSequenceIds),
        effort());
  }

  private int effort() {
    long families =
        scenario.tables().stream()
            .flatMap(table -> table.families().stream())
            .filter(each -> each.blocks().needsSample())
            .limit(FULL_EFFORT * FULL_FAMILIES)
            .count();
    return (int) Math.max(1, fullEffort * FULL_FAMILIES / Math.max(FULL_FAMILIES, families));
  }

  /** One of a few spans, about as long and no later, since the keys are known only so far. */
  private static Span rounded(Span span) {
    double to = Math.max(1, span.to());
    double length = powerOfTwo(Math.max(1, Math.min(to, Math.sqrt(2) * span.length())));
    double end = Math.max(length, Math.scalb(1.0, Math.getExponent(to) / 4 * 4));
    return new Span(end - length, end);
  }

  private static double powerOfTwo(double atMost) {
    return Math.scalb(1.0, Math.getExponent(atMost));
  }
}
