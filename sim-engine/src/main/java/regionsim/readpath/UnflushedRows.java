package regionsim.readpath;

import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import regionsim.store.SourceWrites;
import regionsim.store.Store;

/**
 * The different rows in each MemStore. They only share a scan's work among the stores, and are slow
 * to count, so a count is scaled until the MemStore has been flushed or has grown much.
 */
final class UnflushedRows {
  private static final double MUCH = 1.25;

  private final Map<Store, Map<Integer, Counted>> counted = new WeakHashMap<>();

  private record Counted(SourceWrites writes, double rows) {}

  double rows(Store store, int writer, SourceWrites writes) {
    Map<Integer, Counted> byWriter = counted.computeIfAbsent(store, unused -> new HashMap<>());
    Counted last = byWriter.get(writer);
    if (last == null
        || last.writes.span().from() != writes.span().from()
        || writes.count() > MUCH * last.writes.count()) {
      last = new Counted(writes, store.keys(writer).surviving(writes.span(), writes.count(), 1));
      byWriter.put(writer, last);
    }
    return last.rows * writes.count() / last.writes.count();
  }
}
