package regionsim.keys.rows;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import regionsim.keys.template.PartValue;
import regionsim.keys.trace.Passes;
import regionsim.numeric.Bisection;

/** The rows of one operation of a trace, known from the whole histories of a sample of its rows. */
public final class TraceRows implements RowModel {
  /** In a sample that leaves out rows, a request stands for any of so many around it. */
  private static final int NEIGHBOURS = 512;

  private final Trace trace;
  private final Passes passes;
  private final DoubleUnaryOperator timeOf;
  private final DoubleUnaryOperator dueBefore;
  private final List<TraceVisit> visits;

  /** How many of the operation's requests the visits before each one stand for. */
  private final double[] before;

  private final double coverage;
  private final Map<TraceVisit.WatchedRow, RowVisits> byRow = new HashMap<>();
  private @Nullable Map<String, RowVisits> byKey;

  /**
   * An operation of a trace under a rowkey.
   *
   * @param seconds the length of one pass
   * @param operation equal for the bands of sizes into which one operation was cut
   * @param render makes a key from the columns' values and the milliseconds since the trace began
   */
  public record Trace(
      List<TraceVisit> visits,
      double seconds,
      Object operation,
      String rowkey,
      BiFunction<List<String>, Long, String> render) {}

  public TraceRows(
      Trace trace, Passes passes, DoubleUnaryOperator timeOf, DoubleUnaryOperator dueBefore) {
    this.trace = trace;
    this.passes = passes;
    this.timeOf = timeOf;
    this.dueBefore = dueBefore;
    visits = trace.visits;
    before = new double[visits.size() + 1];
    for (int i = 0; i < visits.size(); i++) {
      TraceVisit visit = visits.get(i);
      before[i + 1] = before[i] + visit.requests() / visit.row().coverage;
      byRow.computeIfAbsent(visit.row(), row -> new RowVisits()).add(visit);
    }
    coverage = visits.stream().mapToDouble(visit -> visit.row().coverage).min().orElse(1);
  }

  @Override
  public Row draw(double ordinal, RandomGenerator random) {
    boolean past = ordinal < passes.past();
    int pass =
        past ? -1 : (int) Math.min(passes.count() - 1, (ordinal - passes.past()) / passes.length());
    double position =
        past ? random.nextDouble() : (ordinal - passes.past()) / passes.length() - pass;
    if (coverage < 1) {
      double width = Math.min(1, (double) NEIGHBOURS / visits.size());
      // Reflected at the ends, so that every request is as likely.
      position = 1 - Math.abs(1 - Math.abs(position + width * (random.nextDouble() - 0.5)));
    }
    if (visits.isEmpty()) {
      return new Drawn(
          ordinal, new TraceVisit(new TraceVisit.WatchedRow(List.of(), 0, 1), 0, 0, 1), pass, 0);
    }
    double place = position * before[visits.size()];
    int index = Math.min(visits.size() - 1, Bisection.floor(before, place));
    TraceVisit visit = visits.get(index);
    int later =
        (int) Math.min(visit.requests() - 1, (before[index + 1] - place) * visit.row().coverage);
    return new Drawn(
        past ? ordinal : dueBefore.applyAsDouble(pass * trace.seconds + visit.seconds()),
        visit,
        pass,
        later);
  }

  @Override
  public RowHits hits(Row row) {
    if (row instanceof Drawn drawn
        && drawn.rowkey().equals(trace.rowkey)
        && byRow.containsKey(drawn.visit.row())) {
      return new Hits(
          Objects.requireNonNull(byRow.get(drawn.visit.row())),
          drawn.pass,
          drawn.visit.line(),
          drawn.model().equals(this) ? drawn.later : 0);
    }
    if (byKey == null) {
      byKey = new HashMap<>();
      for (RowVisits history : byRow.values()) {
        byKey.put(key(history.row()), history);
      }
    }
    RowVisits history = byKey.get(row.key());
    return history == null
        ? RowHits.NONE
        : new Hits(history, row instanceof Drawn drawn ? drawn.pass : 0, -1, 0);
  }

  @Override
  public boolean isOrdered() {
    return true;
  }

  @Override
  public double coverage() {
    return coverage;
  }

  @Override
  public boolean countsOverwritesBy(RowModel other) {
    return other instanceof TraceRows rows && rows.trace.operation.equals(trace.operation);
  }

  private String key(TraceVisit.WatchedRow row) {
    return row.values.isEmpty() ? "" : trace.render.apply(row.values, row.millis);
  }

  private final class Drawn implements Row {
    private final double ordinal;
    private final TraceVisit visit;
    private final int pass;

    /** How many of the visit's requests come after it. */
    private final int later;

    private @Nullable String key;

    Drawn(double ordinal, TraceVisit visit, int pass, int later) {
      this.later = later;
      this.ordinal = ordinal;
      this.visit = visit;
      this.pass = pass;
    }

    String rowkey() {
      return trace.rowkey;
    }

    @Override
    public double ordinal() {
      return ordinal;
    }

    @Override
    public String key() {
      if (key == null) {
        key = TraceRows.this.key(visit.row());
      }
      return key;
    }

    @Override
    public List<PartValue> values() {
      return visit.row().values.stream().map(PartValue::of).toList();
    }

    @Override
    public RowModel model() {
      return TraceRows.this;
    }

    @Override
    public boolean isRecorded() {
      return true;
    }

    @Override
    public double coverage() {
      return visit.row().coverage;
    }
  }

  /** The visits to a row of one pass. Other passes come to it only if they write the same rows. */
  private final class Hits implements RowHits {
    private final RowVisits history;
    private final int pass;

    /** The line of the row's own request, if that is in the same file; else -1. */
    private final long ownLine;

    /** The requests that come after it and yet share its line. */
    private final int later;

    Hits(RowVisits history, int pass, long ownLine, int later) {
      this.later = later;
      this.history = history;
      this.pass = pass;
      this.ownLine = ownLine;
    }

    @Override
    public double between(double from, double to) {
      return to > from ? upTo(to) - upTo(from) : 0;
    }

    @Override
    public double afterOwn(double from, double to) {
      if (ownLine < 0 || pass < 0) {
        return between(from, to);
      }
      double own = history.requestsWhile(visit -> visit.line() <= ownLine) - later;
      return Math.max(
          0,
          upTo(to)
              - (passes.sameRows() ? (pass * history.requests() + own) * passes.scale() : own));
    }

    @Override
    public double chance() {
      return passes.sameRows() ? Math.min(1, passes.scale()) : 1;
    }

    private double upTo(double ordinal) {
      double time =
          Math.min(
              ordinal < passes.end() ? timeOf.applyAsDouble(ordinal) : Double.MAX_VALUE,
              passes.count() * trace.seconds);
      if (!passes.sameRows()) {
        return pass < 0
            ? 0
            : history.requestsWhile(visit -> pass * trace.seconds + visit.seconds() < time);
      }
      double whole = Math.floor(Math.max(0, time) / trace.seconds);
      double inPast =
          Math.min(ordinal, passes.past()) / passes.length() - passes.past() / passes.length();
      return passes.scale()
          * ((whole + inPast) * history.requests()
              + history.requestsWhile(visit -> whole * trace.seconds + visit.seconds() < time));
    }
  }
}
