package regionsim.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.apache.commons.math3.util.FastMath;
import org.jspecify.annotations.Nullable;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.clock.Turn;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;
import regionsim.sizes.PutSize;

/**
 * Says how many of a source's writes in a file survive those of the family's other sources. A
 * sample takes about a millisecond, so files that are alike share one: those that cover about as
 * many requests of each source, at about the same time.
 */
final class SharedRows {
  /** For the bytes of a file, which last. */
  static final int LARGEST_SAMPLE = 2048;

  /** Samples shrink as a run takes more of them, since their errors then average out. */
  private static final int FULL_SAMPLES = 64;

  private static final int SMALLEST_SAMPLE = 64;

  /**
   * A file that covers this share of its source's history holds most of the store, and gets more
   * care.
   */
  private static final double MAIN_FILE = 0.25;

  // Where few writes survive, the sample of a file that has most of what has not expired grows
  // until
  // its error is small. A family can spend only so many samples' worth of writes on that.
  private static final double WHOLE_FILE = 0.6;
  private static final double WANTED_ERROR = 0.01;
  private static final int MOST_GROWTH = 8;
  private static final int SPARE_SAMPLES = 64;

  /** Files are alike if their lengths agree to one of so many steps in a doubling. */
  private static final int STEPS = 8;

  /** A sample serves at first until this share of its span has passed. */
  private static final double FIRST_REACH = 0.01;

  /**
   * It serves twice as long each time that its successor agrees, up to this share of the history.
   */
  private static final double LONGEST_REACH = 0.1;

  private static final double AGREES = 0.02;

  private final List<RequestSource> sources;
  private final PutSize[] sizes;
  private final int versions;
  private final double ttl;
  private final int largest;
  private final Map<Long, Recent> recent = new ConcurrentHashMap<>();
  private int mainSamples;
  private int otherSamples;
  private int spareWrites;

  /**
   * A sample, which serves for spans that end within {@code reach} of the ordinal {@code end}.
   *
   * @param earlier the one before it, which still serves in the turn in which this was taken. A
   *     server that finds a sample has then found the same as if the others had all run before it
   */
  private record Recent(
      SurvivalSample sample,
      double end,
      double reach,
      @Nullable Turn turn,
      @Nullable Recent earlier) {
    @Nullable SurvivalSample serving(double ordinal, @Nullable Turn present) {
      SurvivalSample older =
          earlier != null && isOf(present) ? earlier.serving(ordinal, present) : null;
      return older != null || Math.abs(ordinal - end) > reach ? older : sample;
    }

    Recent keptIn(Turn present) {
      return isOf(present) ? this : new Recent(sample, end, reach, null, null);
    }

    private boolean isOf(@Nullable Turn present) {
      return turn != null && turn.equals(present);
    }
  }

  SharedRows(List<RequestSource> sources, PutSize[] sizes, int versions, double ttl, int largest) {
    this.ttl = ttl;
    this.largest = largest;
    spareWrites = largest < LARGEST_SAMPLE ? 0 : SPARE_SAMPLES * largest;
    this.sources = sources;
    this.sizes = sizes;
    this.versions = versions;
  }

  /**
   * Null if the file has no writes of another source. {@code keys} are the sources' in the file's
   * range.
   */
  @Nullable SurvivalSample sample(int source, FileContents contents, IntFunction<RangeKeys> keys) {
    if (contents.sourcesWithWrites() < 2) {
      return null;
    }
    Span span = contents.of(source).span();
    double start = sources.get(source).callers.timeOfIssue(span.from());
    double end = start;
    for (int i = 0; i < sizes.length; i++) {
      end =
          contents.puts(i) > 0
              ? Math.max(end, sources.get(i).callers.timeOfIssue(lastIn(contents.of(i).span())))
              : end;
    }
    List<LaterWrites.Writer> writers = new ArrayList<>();
    LaterWrites.Writer own = writer(source, contents, keys, span);
    for (int i = 0; i < sizes.length; i++) {
      if (contents.puts(i) > 0) {
        writers.add(
            i == source
                ? own
                : writer(i, contents, keys, later(i, contents.of(i).span(), start, end)));
      }
    }
    writers.sort(Comparator.comparing(writer -> writer.source().label));
    return sample(own, writers, end);
  }

  /**
   * A source's requests from a time on. A span of moving keys is cut to its range, and a sample is
   * not.
   */
  private Span later(int source, Span inFile, double start, double end) {
    Callers callers = sources.get(source).callers;
    double from = callers.issuedBy(start);
    return sources.get(source).keys.moves()
        ? new Span(from - 1, Math.max(inFile.to(), callers.issuedBy(end)))
        : new Span(Math.max(from - 1, inFile.from()), inFile.to());
  }

  /** Starts with the smaller samples of a run that has taken many. */
  void takeSmallSamples() {
    mainSamples = 3 * FULL_SAMPLES;
    otherSamples = 8 * FULL_SAMPLES;
    spareWrites = 0;
  }

  private LaterWrites.Writer writer(
      int source, FileContents contents, IntFunction<RangeKeys> keys, Span span) {
    double offered = keys.apply(source).requests(contents.of(source).span());
    double weight = sources.get(source).weight;
    double share = contents.puts(source) / offered;
    // Counts wander a little from what is offered, and only a real loss of writes matters.
    return new LaterWrites.Writer(
        sources.get(source), sizes[source].cells(), span, share < 0.9 * weight ? share : weight);
  }

  private SurvivalSample sample(
      LaterWrites.Writer own, List<LaterWrites.Writer> writers, double end) {
    Span span = own.span();
    boolean main = span.length() >= MAIN_FILE * span.to();
    int steps = main ? 8 * STEPS : STEPS;
    long kind = own.source().label.hashCode();
    for (LaterWrites.Writer writer : writers) {
      kind =
          1_000_003 * (1_000_003 * kind + writer.source().label.hashCode())
              + step(writer.span().length(), steps);
      kind = 1_000_003 * kind + step(writer.share(), STEPS);
    }
    SurvivalSample found = find(kind, span);
    if (found == null) {
      Turn.awaitEarlierParts();
      found = find(kind, span);
    }
    return found != null ? found : take(kind, main, own, writers, end);
  }

  private @Nullable SurvivalSample find(long kind, Span span) {
    Recent known = recent.get(kind);
    return known == null ? null : known.serving(span.to(), Turn.current());
  }

  private SurvivalSample take(
      long kind,
      boolean main,
      LaterWrites.Writer own,
      List<LaterWrites.Writer> writers,
      double end) {
    Span span = own.span();
    Turn turn = Turn.current();
    Recent known = recent.get(kind);
    double moved = known == null ? Double.POSITIVE_INFINITY : Math.abs(span.to() - known.end);
    int taken = main ? ++mainSamples : ++otherSamples;
    int size =
        Math.max(
            main ? 4 * SMALLEST_SAMPLE : SMALLEST_SAMPLE,
            (main ? largest : largest / 4) * FULL_SAMPLES / Math.max(FULL_SAMPLES, taken));
    LaterWrites later = new LaterWrites(own, writers, versions, end);
    SurvivalSample sample = later.sample(Integer.highestOneBit(size), kind);
    double wanted = size * Math.pow(sample.error() / WANTED_ERROR, 2);
    if (isWhole(own, end) && wanted > 2 * size && spareWrites > 2 * size) {
      int larger = (int) Math.min(spareWrites, Math.min(wanted, MOST_GROWTH * largest));
      spareWrites -= larger;
      sample = later.sample(larger, kind);
    }
    boolean agrees =
        known != null
            && Math.abs(sample.overall().cells() - known.sample.overall().cells())
                <= AGREES * sample.overall().cells();
    recent.put(
        kind,
        new Recent(
            sample,
            span.to(),
            Math.max(
                FIRST_REACH * span.length(),
                agrees ? Math.min(2 * moved, LONGEST_REACH * span.to()) : 0),
            turn,
            known == null || turn == null ? null : known.keptIn(turn)));
    return sample;
  }

  private boolean isWhole(LaterWrites.Writer own, double end) {
    double expired = own.source().callers.issuedBy(end - ttl);
    return own.span().length() >= WHOLE_FILE * (own.span().to() - expired);
  }

  /** The end of a span is the next request, which may come only after a long pause. */
  private static double lastIn(Span span) {
    return Math.max(span.from(), span.to() * (1 - 1e-12) - 1e-3);
  }

  private static long step(double amount, int stepsInDoubling) {
    return Math.round(stepsInDoubling * FastMath.log(2, Math.max(1e-9, amount)));
  }
}
