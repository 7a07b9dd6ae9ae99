package regionsim.scenarios.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.keys.TraceKeys;
import regionsim.keys.TraceRowkey;
import regionsim.keys.trace.Rewrite;
import regionsim.scenario.ValueSize;

/** The requests of one operation of a trace, or of one band of its sizes, as a flow. */
public final class TracedFlow {
  /** The most steps that the flow's rate may have in a whole run. */
  private static final int MOST_STEPS = 100_000;

  private final Path file;
  private final Verb verb;
  private final RequestBins bins;
  private final List<SampledRequest> drawn;
  private final TraceKeys.Histories histories;
  private final List<Double> bursts;
  private final long from;
  private final long to;
  private final long[] lines;

  /** Identifies this flow in the {@link FileCache} without keeping the flow in memory. */
  private final Object token = new Object();

  /** {@code from} and {@code to} are the seconds at which the whole trace begins and ends. */
  TracedFlow(
      Path file,
      Verb verb,
      SizeBands.Band band,
      TraceKeys.Histories histories,
      List<Double> bursts,
      long from,
      long to) {
    this.bursts = bursts;
    this.histories = histories;
    this.file = file;
    this.verb = verb;
    this.from = from;
    this.to = to;
    bins = band.bins();
    drawn = band.drawn();
    lines = drawn.stream().mapToLong(each -> each.line).toArray();
  }

  public Verb verb() {
    return verb;
  }

  /** As {@link TraceKeys.Replay#bursts}. */
  public List<Double> bursts() {
    return bursts;
  }

  public long requests() {
    return bins.count;
  }

  /** The bytes written or rows scanned, as a mix of two sizes that keeps the mean and maximum. */
  public ValueSize size() {
    double mean = bins.amount / (double) bins.count;
    long low = drawn.stream().mapToLong(each -> each.amount).min().orElseThrow();
    low = Math.min(low, (long) mean);
    if (low == bins.largest) {
      return new ValueSize.Fixed(low);
    }
    double share = (mean - (double) low) / (double) (bins.largest - low);
    return new ValueSize.Mix(
        List.of(
            new ValueSize.Mix.Part(low, 1 - share), new ValueSize.Mix.Part(bins.largest, share)));
  }

  public Curve curve(int repeat) {
    return bins.curve(from, to, Math.max(1, MOST_STEPS / repeat));
  }

  /** Throws {@link IllegalArgumentException} if the rowkey does not suit the values. */
  public TraceKeys keys(String rowkey, List<String> columns, TraceKeys.Replay replay) {
    return FileCache.of(
        file,
        List.of(token, rowkey, replay),
        TraceKeys.class,
        () -> buildKeys(rowkey, columns, replay));
  }

  private TraceKeys buildKeys(String rowkey, List<String> columns, TraceKeys.Replay replay) {
    Map<String, List<String>> values = new HashMap<>();
    for (String name : columns) {
      int column = columns.indexOf(name);
      values.put(name, drawn.stream().map(each -> each.values.get(column)).toList());
    }
    List<TraceKeys.Request> sample = new ArrayList<>();
    for (SampledRequest each : drawn) {
      long millis = each.millis - from * 1000;
      sample.add(new TraceKeys.Request(each.values, millis, each.hiddenBytes, rewrite(each)));
    }
    return new TraceKeys(new TraceRowkey(rowkey, values), sample, histories, replay);
  }

  /** Only rewrites within this flow's time count here; others come from the rows' histories. */
  private Rewrite rewrite(SampledRequest request) {

    if (request.nextLine == 0 || verb == Verb.DELETE || request.nextLine > lastLine()) {
      return Rewrite.NEVER;
    }
    double next = position(request.nextLine);

    int count = (int) Math.min(Integer.MAX_VALUE, request.row.count - request.visit);
    return new Rewrite(
        count, next, (position(request.row.lastLine) - next) / Math.max(1, count - 1));
  }

  /** The line at which the flow's next request would have come, had it gone on. */
  private double lastLine() {
    return (double) lines[lines.length - 1] + meanGap();
  }

  private double meanGap() {
    return Math.max(
        1, (double) (lines[lines.length - 1] - lines[0]) / Math.max(1, lines.length - 1));
  }

  /** The share of the flow's requests that come before a line, which must not precede the first. */
  private double position(long line) {
    int found = Arrays.binarySearch(lines, line);
    int before = found >= 0 ? found : -found - 2;
    double gap =
        before + 1 < lines.length ? (double) (lines[before + 1] - lines[before]) : meanGap();
    return Math.min(1, (before + (double) (line - lines[before]) / gap) / lines.length);
  }
}
