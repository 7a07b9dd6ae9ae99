package regionsim.imports.logs;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import regionsim.imports.history.WriteTimings.TimedWrite;
import regionsim.imports.logs.EventCollector.Details;
import regionsim.imports.logs.EventCollector.Gauge;
import regionsim.result.Event;

/** Joins the lines of a compaction. Its last line gives the time that it took only in seconds. */
final class CompactionTracker {
  /** A start line must be within this many milliseconds of the start that the last line implies. */
  private static final long TOLERANCE = 2000;

  /**
   * A region's running compactions are capped, as aborted ones log no end, and only a thread's name
   * shows that one was replaced.
   */
  private static final int MOST_AT_ONCE = 32;

  private static final Pattern OUTPUT = Pattern.compile("\\(size=(" + HadoopUnits.SIZE + ")\\)");

  /** What a compaction's last line says. */
  record End(boolean major, int files, boolean all, String outputs, long queued, long took) {}

  private static final class Running {
    final LoggedStore store;
    final String thread;
    final long start;
    final int gained;
    double bytesIn = -1;
    boolean slept;

    Running(LoggedStore store, String thread, long start) {
      this.store = store;
      this.thread = thread;
      this.start = start;
      gained = store.gained;
    }
  }

  private final EventCollector collector;
  private final Map<LoggedRegion, Deque<Running>> running = new HashMap<>();

  CompactionTracker(EventCollector collector) {
    this.collector = collector;
  }

  void started(EventLine line, LoggedStore store) {
    Deque<Running> all = of(store.region);
    String thread = line.entry().thread();
    all.removeIf(aborted -> !thread.isEmpty() && aborted.thread.equals(thread));
    if (all.size() == MOST_AT_ONCE) {
      all.removeLast();
    }
    all.addFirst(new Running(store, thread, line.time()));
  }

  void input(EventLine line, LoggedRegion region, double bytes) {
    onThread(line, region)
        .filter(compaction -> compaction.bytesIn < 0)
        .findFirst()
        .ifPresent(compaction -> compaction.bytesIn = bytes);
  }

  /** Where the layout names no thread, any of the store's compactions may be the one that slept. */
  void slept(EventLine line, LoggedStore store) {
    onThread(line, store.region)
        .filter(compaction -> compaction.store.equals(store))
        .forEach(compaction -> compaction.slept = true);
  }

  void finished(EventLine line, LoggedStore store, End end) {
    double[] outputs =
        OUTPUT
            .matcher(end.outputs())
            .results()
            .mapToDouble(size -> HadoopUnits.bytes(size.group(1)))
            .toArray();
    double bytesOut = Arrays.stream(outputs).sum();
    long implied = line.time() - end.took();
    Optional<Running> seen =
        onThread(line, store.region)
            .filter(one -> one.store.equals(store) && Math.abs(one.start - implied) <= TOLERANCE)
            .min(Comparator.comparingLong(one -> Math.abs(one.start - implied)));
    seen.ifPresent(of(store.region)::remove);
    Running compaction = seen.orElseGet(() -> new Running(store, "", implied));

    store.had(end.files(), compaction.gained);
    if (end.all() && end.queued() == 0 && seen.isPresent()) {
      // The count is now exact. The store may have lost files on a server whose log is missing.
      store.gained -= store.initial + compaction.gained - end.files();
      store.counted = true;
    }
    store.gained += outputs.length - end.files();

    boolean kept =
        collector.add(
            compaction.start,
            line.time(),
            end.major() ? Event.Kind.MAJOR_COMPACTION : Event.Kind.MINOR_COMPACTION,
            line.server(),
            store.region,
            new Details(store.family, "", end.files(), compaction.bytesIn, bytesOut));
    if (kept && compaction.slept) {
      collector.measure(Gauge.THROTTLED, store.region, compaction.start, 1);
    } else if (kept && seen.isPresent() && outputs.length == 1) {
      collector.compactions.add(
          new TimedWrite(
              collector.rawBytes(store, bytesOut), (line.time() - compaction.start) / 1000.0));
    }
  }

  private Stream<Running> onThread(EventLine line, LoggedRegion region) {
    return of(region).stream().filter(one -> one.thread.equals(line.entry().thread()));
  }

  /** A region's running compactions, the latest first. */
  private Deque<Running> of(LoggedRegion region) {
    return running.computeIfAbsent(region, unused -> new ArrayDeque<>());
  }
}
