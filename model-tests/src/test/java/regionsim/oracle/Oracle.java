package regionsim.oracle;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import regionsim.keys.template.PartValue;
import regionsim.oracle.Sketch.Change;
import regionsim.oracle.Sketch.Question;
import regionsim.scenario.TableSpec;
import regionsim.sizes.BlockFormat;
import regionsim.sizes.CellCount;
import regionsim.sizes.CellSize;
import regionsim.sizes.HFileFormat;

/** Plays a sketch request by request on real keys, with none of the engine's estimates. */
final class Oracle {
  /** The load is cut into this many windows. */
  static final int WINDOWS = 20;

  private final Sketch sketch;
  private final NavigableMap<String, OracleRegion> regions = new TreeMap<>();
  private final Map<String, OracleReader> readers = new TreeMap<>();
  private final Map<String, double[]> writes = new HashMap<>();
  private final Map<RowInWindow, Integer> newRowWrites = new HashMap<>();
  private final double[] pairs = new double[WINDOWS];

  private record RowInWindow(List<PartValue> row, int window) {}

  /**
   * The means of one read.
   *
   * @param calls the gets or scans that the caller sends for one request
   * @param count the requests that were played
   */
  record Answers(double rows, double files, double calls, int count) {}

  /** {@code servers} has each region's server, by its start key. */
  Oracle(Sketch sketch, Map<String, String> servers, long seed) {
    this.sketch = sketch;
    servers.forEach(
        (start, server) -> regions.put(start, new OracleRegion(server, sketch.families())));
    Random random = new Random(seed);
    List<SentRequest> requests = SentRequest.all(sketch, random);
    for (SentRequest request : requests) {
      if (request.effect() instanceof Question question) {
        readers.computeIfAbsent(
            question.name(), name -> new OracleReader(question, sketch, regions, random));
      }
    }
    Deque<Double> flushes = new ArrayDeque<>(sketch.flushes());
    flushes.add(sketch.lastFlush());
    for (SentRequest request : requests) {
      while (flushes.getFirst() <= request.time()) {
        flush(flushes.removeFirst());
      }
      play(request);
    }
    flushes.forEach(this::flush);
  }

  private void flush(double now) {
    regions.values().forEach(region -> region.flush(now));
  }

  private void play(SentRequest request) {
    if (request.effect() instanceof Question question) {
      Objects.requireNonNull(readers.get(question.name())).ask(request.time(), request.key());
    } else if (request.effect() instanceof Change change) {
      RealKey key = Objects.requireNonNull(request.key());
      OracleRegion region = regions.floorEntry(key.bytes()).getValue();
      region.apply(request.time(), key, change);
      readers.values().forEach(reader -> reader.note(request, key, change));
      if (request.time() < sketch.length()) {
        int window = (int) (request.time() * WINDOWS / sketch.length());
        writes(region.server)[window]++;
        List<PartValue> row = key.hashedCount();
        if (!row.isEmpty()) {
          pairs[window] += newRowWrites.merge(new RowInWindow(row, window), 1, Integer::sum) - 1;
        }
      }
    }
  }

  /** The pairs of writes in a window that give a leading hash the same passing input. */
  double pairs(int window) {
    return pairs[window];
  }

  /** A server's writes in each window. */
  double[] writes(String server) {
    return writes.computeIfAbsent(server, name -> new double[WINDOWS]);
  }

  double errorOfFiles(String read) {
    return Objects.requireNonNull(readers.get(read)).errorOfFiles();
  }

  Map<String, Answers> answers() {
    Map<String, Answers> answers = new TreeMap<>();
    readers.forEach((name, reader) -> answers.put(name, reader.answers()));
    return answers;
  }

  /**
   * What the major compaction leaves.
   *
   * @param rows counted once for each family that holds them
   * @param data the cells' own bytes
   * @param bytes the length of the files
   * @param emptyStores those that hold no cell
   */
  record Stored(double rows, double data, double bytes, int emptyStores) {}

  /** Frees the keys, of which many runs would fill the heap. Its other figures stay. */
  void dropRows() {
    regions.clear();
    readers.values().forEach(OracleReader::dropWrites);
  }

  /** The table only gives the format of the files. */
  Stored stored(TableSpec table) {
    double rows = 0;
    double data = 0;
    double bytes = 0;
    int empty = 0;
    for (String family : sketch.familyNames()) {
      HFileFormat format = new HFileFormat(table.family(family));
      for (OracleRegion region : regions.values()) {
        OracleStore store = region.store(family);
        CellCount count = store.afterMajor(sketch.major());
        rows += count.rows();
        data += count.data();
        empty += count.rows() == 0 ? 1 : 0;
        if (store.hasFiles()) {
          bytes +=
              (double)
                  format.length(count, CellSize.sequenceIds(0, region.edits()), BlockFormat.PLAIN);
        }
      }
    }
    return new Stored(rows, data, bytes, empty);
  }
}
