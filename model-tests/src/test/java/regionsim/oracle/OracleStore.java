package regionsim.oracle;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import regionsim.oracle.Sketch.Change;
import regionsim.sizes.CellCount;
import regionsim.sizes.CellSize;

/** One family of one region, with every real key. */
final class OracleStore {
  /** HBase's default for io.storefile.bloom.error.rate. */
  private static final double BLOOM_ERRORS = 0.01;

  private static final int FEW_MAKINGS = 4;

  private final Sketch.Family family;

  /** The rows that are not deleted. */
  private final NavigableMap<String, LiveRow> rows = new TreeMap<>();

  private final List<Flushed> files = new ArrayList<>();

  /** When each row was last written or deleted. */
  private Map<String, Double> memStore = new HashMap<>();

  private record Edit(double time, RealKey key, Change change) {}

  /** A row with its puts and increments since it was last deleted. */
  static final class LiveRow {
    final String key;
    private final List<Edit> edits = new ArrayList<>(2);

    /** Its keys as they were made, but not again and again from the same fields. */
    private final List<RealKey> makings = new ArrayList<>(1);

    private double written;

    private LiveRow(String key) {
      this.key = key;
    }

    /** Whether one of its writers gave these fields the same values. */
    boolean matches(RealKey wanted, List<String> fields) {
      for (RealKey each : makings) {
        if (wanted.agreesWith(each, fields)) {
          return true;
        }
      }
      return false;
    }
  }

  /** A row that is only deleted is in the file too, by its marker. */
  private record Flushed(Set<String> rows, String first, String last, double newest) {}

  OracleStore(Sketch.Family family) {
    this.family = family;
  }

  void apply(double time, RealKey key, Change change) {
    memStore.put(key.bytes(), time);
    if (change.verb() == Sketch.Verb.DELETE) {
      rows.remove(key.bytes());
    } else {
      LiveRow row = rows.computeIfAbsent(key.bytes(), LiveRow::new);
      row.edits.add(new Edit(time, key, change));
      if (row.makings.stream().limit(FEW_MAKINGS).noneMatch(key::hasFieldsOf)) {
        row.makings.add(key);
      }
      row.written = time;
    }
  }

  void flush(double now) {
    memStore.values().removeIf(time -> time < now - family.ttl());
    if (!memStore.isEmpty()) {
      Set<String> keys = memStore.keySet();
      double newest = Collections.max(memStore.values());
      files.add(new Flushed(keys, Collections.min(keys), Collections.max(keys), newest));
    }
    memStore = new HashMap<>();
  }

  boolean hasFiles() {
    return !files.isEmpty();
  }

  boolean holds(String key, double now) {
    LiveRow row = rows.get(key);
    return row != null && shows(row, now, Sketch.FOREVER);
  }

  Collection<LiveRow> between(String start, String stop) {
    return rows.subMap(start, stop).values();
  }

  /** Whether the row has a cell within the TTL and the time range. */
  boolean shows(LiveRow row, double now, double last) {
    return row.written >= now - Math.min(last, family.ttl());
  }

  /** As StoreFileScanner.shouldUseScanner. A bloom filter's errors count by their chance. */
  double filesOfGet(String key, double now) {
    double opened = 0;
    for (Flushed file : files) {
      if (passes(file, key, key, now - family.ttl())) {
        opened += !family.bloom() || file.rows.contains(key) ? 1 : BLOOM_ERRORS;
      }
    }
    return opened;
  }

  double filesOfScan(String start, String stop, double now, double last) {
    double since = now - Math.min(last, family.ttl());
    return (double) files.stream().filter(file -> passes(file, start, stop, since)).count();
  }

  private static boolean passes(Flushed file, String start, String stop, double since) {
    return file.newest >= since
        && start.compareTo(file.last) <= 0
        && stop.compareTo(file.first) >= 0;
  }

  /** What a major compaction keeps: the newest versions of each column that have not expired. */
  CellCount afterMajor(double now) {
    double cells = 0;
    double data = 0;
    double kept = 0;
    double columns = 0;
    double rowBytes = 0;
    for (LiveRow row : rows.values()) {
      int length = row.key.length();
      int width = 0;
      for (Edit edit : row.edits) {
        width = edit.time < now - family.ttl() ? width : Math.max(width, edit.change.cells());
      }
      for (int column = 0; column < width; column++) {
        for (Change version : versions(row, column, now)) {
          cells++;
          data +=
              CellSize.data(
                  length, family.name().length(), ("q" + column).length(), version.size());
        }
      }
      columns += width;
      kept += width > 0 ? 1 : 0;
      rowBytes += width > 0 ? length : 0;
    }
    return new CellCount(cells, data, kept, columns, rowBytes);
  }

  private List<Change> versions(LiveRow row, int column, double now) {
    List<Change> versions = new ArrayList<>();
    for (int i = row.edits.size() - 1; i >= 0 && versions.size() < family.versions(); i--) {
      Edit edit = row.edits.get(i);
      if (column < edit.change.cells() && edit.time >= now - family.ttl()) {
        versions.add(edit.change);
      }
    }
    return versions;
  }
}
