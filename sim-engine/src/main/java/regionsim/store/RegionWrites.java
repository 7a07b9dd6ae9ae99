package regionsim.store;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.clock.Meter;
import regionsim.ipc.TableMeter;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.Span;

/**
 * The writes that a region has accepted, and the heap that they take. Each count is a straight line
 * over the table's load meter, so nothing is done for each write. It models the region's
 * MemStoreSizing and its sequence id.
 */
public final class RegionWrites {
  /** The factor by which a span of requests is widened until it explains a count of writes. */
  private static final double WIDEN = 1.25;

  private final Count[] counts;
  private final double firstSequenceId;
  private Meter meter;

  // The sums over all sources, as of the meter's reading at the last sync.
  private double syncedAtLoad;
  private double heap;
  private double heapPerLoad;
  private double puts;
  private double putsPerLoad;

  /** The writes of one source. */
  private static final class Count {
    final RequestSource source;
    final RangeKeys keys;
    Callers callers;
    double written;
    double perLoad;

    /** What had been written when a store of the region last took a snapshot. */
    double atSnapshot;

    Count(RequestSource source, RangeKeys keys) {
      this.source = source;
      this.keys = keys;
      callers = source.callers;
    }
  }

  /** Methods name a source by its index among these {@code writers}. */
  public RegionWrites(
      List<RequestSource> writers, KeyRange range, Meter meter, double firstSequenceId) {
    this.meter = meter;
    this.firstSequenceId = firstSequenceId;
    counts =
        writers.stream()
            .map(source -> new Count(source, source.keys.in(range)))
            .toArray(Count[]::new);
  }

  public int sources() {
    return counts.length;
  }

  public RequestSource source(int source) {
    return counts[source].source;
  }

  /** How the source's requests fall on the region's keys. */
  public RangeKeys keys(int source) {
    return counts[source].keys;
  }

  public Meter meter() {
    return meter;
  }

  /** The ordinal of the source's next request. */
  public double ordinal(int source) {
    return counts[source].callers.ordinal();
  }

  /** Goes on with the meter and the clock of the server on which the region opens. */
  public void follow(TableMeter table) {
    for (Count count : counts) {
      count.callers = table.callers(count.source);
    }
    meter = table.meter;
    syncedAtLoad = meter.value();
  }

  /** Restates the lines from the meter's present reading, and returns that. No figure changes. */
  public double sync() {
    double load = meter.value();
    double passed = load - syncedAtLoad;
    if (passed > 0) {
      for (Count count : counts) {
        count.written += count.perLoad * passed;
      }
      heap += heapPerLoad * passed;
      puts += putsPerLoad * passed;
      syncedAtLoad = load;
    }
    return load;
  }

  /** Sets how many writes each source adds for each unit of the meter. */
  public void setRates(IntToDoubleFunction perLoad) {
    sync();
    heapPerLoad = 0;
    putsPerLoad = 0;
    for (int i = 0; i < counts.length; i++) {
      counts[i].perLoad = perLoad.applyAsDouble(i);
      heapPerLoad += counts[i].perLoad * counts[i].source.size.heap();
      putsPerLoad += counts[i].perLoad;
    }
  }

  public void setHeap(double bytes) {
    sync();
    heap = bytes;
  }

  /** Adds writes at once, or takes unflushed ones away. */
  public void add(int source, double count) {
    sync();
    counts[source].written += count;
    puts += count;
    heap += count * counts[source].source.size.heap();
  }

  /** The source's writes since the region was created. */
  public double written(int source) {
    sync();
    return counts[source].written;
  }

  /** The source's writes that every store of the region still holds. */
  public double unflushed(int source) {
    return written(source) - counts[source].atSnapshot;
  }

  public double perLoad(int source) {
    return counts[source].perLoad;
  }

  /** The heap bytes of all stores, snapshots included, at a reading of the meter. */
  public double heapAt(double load) {
    return heap + heapPerLoad * (load - syncedAtLoad);
  }

  public double heap() {
    return heapAt(meter.value());
  }

  public double heapPerLoad() {
    return heapPerLoad;
  }

  /** All writes since the region was created. */
  public double puts() {
    return puts + putsPerLoad * Math.max(0, meter.value() - syncedAtLoad);
  }

  public double putsPerLoad() {
    return putsPerLoad;
  }

  public double sequenceId() {
    sync();
    return firstSequenceId + puts;
  }

  /** Notes that a store takes a snapshot, and returns what the source has written so far. */
  double markSnapshot(int source) {
    counts[source].atSnapshot = written(source);
    return counts[source].atSnapshot;
  }

  /** Finds the requests behind so many writes, accepted since the source was at an ordinal. */
  SourceWrites since(int index, double from, double count) {
    RequestSource source = source(index);
    RangeKeys keys = keys(index);
    double to = ordinal(index);
    double first = from <= to - 1 ? from : Math.min(from, Math.max(0, to - 1));
    if (!source.keys.moves()) {
      return new SourceWrites(count, new Span(first, to), 0);
    }
    Span span = new Span(first, to);
    // More writes than the span can explain are retries of earlier requests.
    while (span.from() > 0 && keys.requests(span) * source.weight * WIDEN < count - 1) {
      span = new Span(Math.max(0, to - span.length() * WIDEN), to);
    }
    return new SourceWrites(count, keys.trim(keys.requests(span) > 0 ? span : new Span(0, to)), 0);
  }
}
