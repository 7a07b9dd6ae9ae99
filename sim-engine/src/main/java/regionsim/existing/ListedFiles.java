package regionsim.existing;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import regionsim.keys.Arrivals;
import regionsim.region.Region;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * Gives each store of a listed region its stated number of files: a large one from the last major
 * compaction, some time within its period, and ever smaller ones since.
 */
record ListedFiles(TableWrites writes, double bytes, int files) {
  /** Each file takes this share of what is left, so that no three are in ratio to be compacted. */
  private static final double TIER = 0.75;

  private static final int MOST_TIERS = 8;

  void fill(Region region) {
    double[] lengths =
        region.stores.stream()
            .map(store -> writes.file(store, writes.created, 0, true, 0))
            .mapToDouble(file -> file.isEmpty() ? 0 : (double) file.length())
            .toArray();
    double total = Arrays.stream(lengths).sum();
    for (int i = 0; i < lengths.length; i++) {
      if (lengths[i] > 0) {
        fill(region, region.stores.get(i), bytes * lengths[i] / total);
      }
    }
  }

  private void fill(Region region, Store store, double length) {
    Settings settings = store.family.spec().settings();
    double period = settings.get(CompactionSettings.MAJOR_PERIOD);
    double lastMajor =
        period > 0 ? -period * region.random("last major").nextDouble() : Double.NEGATIVE_INFINITY;
    double flushFile = region.table.flush().size() * store.family.blocks().diskRatio();
    double from = writtenAt(store, false);
    double to = writtenAt(store, true);
    // More files than tiers can explain mean that compaction is behind, so each is a flush or more.
    double least =
        files <= MOST_TIERS ? 0 : (to - from) * Math.min(flushFile / length, 1.0 / files);
    Map<StoreFile, Double> modified = new LinkedHashMap<>();
    for (int made = 1; made <= files; made++) {
      double latest = to - least * (files - made);
      boolean byMajor = made == 1 && from < lastMajor && lastMajor < to;
      double cut =
          byMajor ? Math.min(lastMajor, latest) : from + least + TIER * (latest - least - from);
      double end = made == files ? to : cut;
      StoreFile file = writes.file(store, from, end, made == 1, 0);
      // A file's own period has a jitter, and the file is somewhere within that.
      double jitter = settings.get(CompactionSettings.MAJOR_JITTER) * (1 - 2 * file.jitterDraw());
      modified.put(file, byMajor ? lastMajor * (1 + jitter) : end);
      from = end;
    }
    double made = modified.keySet().stream().mapToDouble(StoreFile::length).sum();
    modified.forEach((file, time) -> store.bulkLoad(file.copy(store, length / made), time));
  }

  /** When the first or the last of the store's live cells was written. */
  private double writtenAt(Store store, boolean last) {
    double found = last ? writes.created : 0;
    for (int i = 0; i < writes.table.writers.size(); i++) {
      SourceWrites live = writes.between(i, store.keys(i), -store.family.spec().ttl(), 0);
      Arrivals curve = writes.table.writers.get(i).callers.curve();
      if (live.count() > 0) {
        found =
            last
                ? Math.max(found, Math.min(0, curve.timeOf(live.span().to())))
                : Math.min(found, curve.timeOf(live.span().from()));
      }
    }
    return found;
  }
}
