package regionsim.keys;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import regionsim.keys.rows.TraceRows;
import regionsim.keys.rows.TraceVisit;
import regionsim.keys.trace.Passes;
import regionsim.keys.trace.Rewrite;
import regionsim.keys.trace.Rewrites;
import regionsim.keys.trace.SortedKeys;

/** The rowkeys of one operation in a trace, known from an even sample of its requests. */
public final class TraceKeys implements KeyScheme {
  /** A column rises if it does so between this share of {@code PROBES} evenly spaced requests. */
  private static final double MOSTLY = 0.95;

  private static final int PROBES = 200;

  private final TraceRowkey rowkey;
  private final Replay replay;
  private final SortedKeys sorted;
  private final Rewrites rewrites;
  private final TraceRows.Trace histories;
  private final double meanLength;
  private final double bunching;
  private final Set<String> rising = new HashSet<>();

  /**
   * A request of the sample.
   *
   * @param values those of the rowkey's columns
   * @param millis since the trace began
   * @param hiddenBytes how much longer the real key was than the one in the trace
   */
  public record Request(List<String> values, long millis, int hiddenBytes, Rewrite rewrite) {}

  /**
   * How a trace is replayed.
   *
   * @param requests those of this operation in the file
   * @param sameRows whether repeats and added load go to the trace's own rows, and not to new ones
   * @param bursts the rate in equal slots of a second, over its mean; empty if it is even
   */
  public record Replay(
      String file,
      long requests,
      int repeat,
      double scale,
      boolean sameRows,
      long startMillis,
      List<Double> bursts) {}

  /**
   * The operation's requests to the rows whose whole history is kept, in the order of time. {@code
   * operation} is equal for the bands of sizes into which one was cut.
   */
  public record Histories(List<TraceVisit> visits, double seconds, Object operation) {}

  /** The sample is in the order of time, and not empty. */
  public TraceKeys(TraceRowkey rowkey, List<Request> sample, Histories kept, Replay replay) {
    histories =
        new TraceRows.Trace(
            kept.visits,
            kept.seconds,
            kept.operation,
            rowkey.template.text(),
            (values, millis) ->
                rowkey.render(
                    values.toArray(String[]::new),
                    replay.startMillis + millis * replay.repeat,
                    new SplittableRandom(values.hashCode() + millis)));
    this.rowkey = rowkey;
    this.replay = replay;
    bunching = replay.bursts.stream().mapToDouble(factor -> factor * factor).average().orElse(1);
    SplittableRandom random = new SplittableRandom(0);
    String[] keys = new String[sample.size()];
    long wholeKeys = rowkey.wholeKeys();
    double bytes = 0;
    for (int i = 0; i < keys.length; i++) {
      Request request = sample.get(i);
      long time = replay.startMillis + request.millis * replay.repeat;
      keys[i] = rowkey.render(request.values.toArray(String[]::new), time, random);
      bytes += (double) (keys[i].length() + wholeKeys * request.hiddenBytes);
    }
    meanLength = bytes / keys.length;
    boolean thinned = keys.length < replay.requests;
    boolean multiplied = !sameRows() && replay.repeat * replay.scale > 1;
    sorted = new SortedKeys(keys, thinned, multiplied);
    rewrites = new Rewrites(sorted, i -> sample.get(i).rewrite, thinned);
    for (int column = 0; column < rowkey.columns().size(); column++) {
      if (rises(sample, column)) {
        rising.add(rowkey.columns().get(column));
      }
    }
  }

  private static boolean rises(List<Request> sample, int column) {
    int step = 1 + sample.size() / PROBES;
    int pairs = 0;
    int rises = 0;
    for (int i = step; i < sample.size(); i += step, pairs++) {
      String before = sample.get(i - step).values.get(column);
      rises += before.compareTo(sample.get(i).values.get(column)) < 0 ? 1 : 0;
    }
    return pairs >= 10 && rises >= MOSTLY * pairs;
  }

  /** Whether a column's values rise with time, as those of a sequence do. */
  public boolean rises(String column) {
    return rising.contains(column);
  }

  /** How many writes of new rows a request of the sample stands for; no split can part them. */
  public double rowsPerSample() {
    return (double) replay.requests
        / sorted.requests()
        * (sameRows() ? 1 : replay.repeat * replay.scale);
  }

  public Replay replay() {
    return replay;
  }

  /** The duty cycle of a share of the requests within a second; null if they come evenly. */
  public @Nullable DutyCycle bursts(double share) {
    if (replay.bursts.isEmpty() || share == 0) {
      return null;
    }
    double[] shares = replay.bursts.stream().mapToDouble(factor -> factor * share).toArray();
    return new DutyCycle(shares, 1.0 / shares.length, 0, true);
  }

  /** The rate that a request meets, on average, over the mean rate of its second. */
  public double bunching() {
    return bunching;
  }

  /** A key with the time in it names another row in each repeat. */
  private boolean sameRows() {
    return replay.sameRows && !(rowkey.hasTime() && replay.repeat > 1);
  }

  @Override
  public String text() {
    return rowkey.template.text();
  }

  @Override
  public Map<String, Field> fields() {
    return rowkey.template.fields();
  }

  @Override
  public LongFunction<RowKey> keys(
      Arrivals arrivals, long startEpochMillis, double duration, long seed) {
    Passes passes = passes(arrivals, replay.repeat, false);
    return ordinal -> {
      int request =
          (int) Math.min(sorted.requests() - 1, ordinal / passes.end() * sorted.requests());
      return RowKey.ofChars(sorted.key(sorted.keyOf(request)));
    };
  }

  @Override
  public KeySource source(Arrivals arrivals, long startEpochMillis, double duration) {
    // A look beyond the run, as for the day on which the disks fill, plays the trace more often.
    double due = arrivals.dueBefore(duration) - arrivals.dueBefore(0);
    double needed = Math.ceil(due / ((double) replay.requests * replay.scale) - 0.01);
    return source(arrivals, passes(arrivals, (int) Math.max(replay.repeat, needed), false));
  }

  /** A source in which passing hot ranges stay at their means, so only rising keys move. */
  public KeySource averaged(Arrivals arrivals) {
    return source(arrivals, passes(arrivals, replay.repeat, true));
  }

  private KeySource source(Arrivals arrivals, Passes passes) {
    return new TraceSource(
        sorted,
        rewrites,
        passes,
        meanLength,
        () -> new TraceRows(histories, passes, arrivals::timeOf, arrivals::dueBefore));
  }

  @Override
  public List<KeyPart> parts(Arrivals arrivals, long startEpochMillis, double duration) {
    return rowkey.template.parts(arrivals, startEpochMillis, duration);
  }

  private Passes passes(Arrivals arrivals, int count, boolean averaged) {
    return new Passes(
        arrivals.dueBefore(0),
        (double) replay.requests * replay.scale,
        count,
        replay.scale,
        sameRows(),
        rowkey.hasTime(),
        averaged);
  }
}
