package regionsim.imports.logs;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import regionsim.imports.history.WriteTimings.TimedWrite;
import regionsim.imports.logs.EventCollector.Details;
import regionsim.imports.logs.EventCollector.Gauge;
import regionsim.result.Event;
import regionsim.result.FlushCause;

/** Joins the lines of a flush, which has an event for each file that it writes. */
final class FlushTracker {
  /** More files than this between two ends of a flush mean that lines are missing. */
  private static final int MOST_PENDING = 1000;

  /**
   * HBase 1 gives only heap sizes, in which a cell takes this much beyond its data before 1.4, and
   * less after. The larger figure takes no plain file for a compressed one.
   */
  private static final double CELL_OVERHEAD = 132;

  private record File(LoggedStore store, double data, long cells, double bytes) {}

  private final EventCollector collector;
  private final FlushAttribution causes;
  private final Map<LoggedRegion, Map<LoggedStore, File>> added = new HashMap<>();
  private final Set<LoggedRegion> throttled = new HashSet<>();

  /** By file name: the data that went into a file that is not yet in its store. */
  private final Map<String, Double> written = new HashMap<>();

  FlushTracker(EventCollector collector, FlushAttribution causes) {
    this.collector = collector;
    this.causes = causes;
  }

  void written(String path, double data) {
    if (written.size() > MOST_PENDING) {
      written.clear();
    }
    written.put(fileName(path), data);
  }

  void added(LoggedStore store, String path, long cells, double bytes) {
    double data = Objects.requireNonNullElse(written.remove(fileName(path)), -1.0);
    added
        .computeIfAbsent(store.region, unused -> new LinkedHashMap<>())
        .put(store, new File(store, data, cells, bytes));
  }

  void throttled(LoggedRegion region) {
    throttled.add(region);
  }

  void finished(EventLine line, LoggedRegion region, long start, double data, double heap) {
    long end = line.time();
    FlushCause reason = causes.of(region, line.entry().thread(), start, end);
    String cause = reason.name().toLowerCase(Locale.ROOT).intern();
    Collection<File> files =
        Objects.requireNonNullElse(added.remove(region), Map.<LoggedStore, File>of()).values();
    boolean slept = throttled.remove(region);
    if (files.isEmpty() && data > 0) {
      // The log begins between the file's line and this one.
      Details details = new Details("", cause, -1, data, -1);
      collector.add(start, end, Event.Kind.FLUSH, line.server(), region, details);
    }
    double cells = Math.max(1, files.stream().mapToDouble(File::cells).sum());
    boolean kept = false;
    for (File file : files) {
      // The total is exact, while the figure for each file is rounded.
      double in = files.size() == 1 ? data : file.data();
      double overhead = line.kind().isOfVersionOne() ? CELL_OVERHEAD * (double) file.cells() : 0;
      collector.noteCompression(file.store(), in - overhead, file.bytes());
      Details details = new Details(file.store().family, cause, -1, in, file.bytes());
      kept = collector.add(start, end, Event.Kind.FLUSH, line.server(), region, details);
      if (kept && in > 0) {
        collector.countCells(
            end, file.store(), file.cells(), in, (heap - data) * (double) file.cells() / cells);
      }
    }
    collector.measure(Gauge.MEMSTORE, region, start, heap);
    if (kept && slept) {
      collector.measure(Gauge.THROTTLED, region, start, 1);
    } else if (kept) {
      double bytes =
          files.stream().mapToDouble(file -> collector.rawBytes(file.store(), file.bytes())).sum();
      collector.flushes.add(
          new TimedWrite(bytes / files.size(), (end - start) / 1000.0 / files.size()));
    }
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
