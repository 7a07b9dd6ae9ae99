package regionsim.admin;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import regionsim.client.RequestSource;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.keys.KeyRange;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;
import regionsim.keys.Span;
import regionsim.master.Table;
import regionsim.region.Flush;
import regionsim.region.Region;
import regionsim.result.FlushCause;
import regionsim.settings.MasterSettings;
import regionsim.store.SourceWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * Hands a table, after each period, the rows that fell due in it: one file for each store. It
 * models BulkLoadHFilesTool and HRegion.bulkLoadHFiles; making the files costs the cluster nothing.
 */
public final class BulkLoader {
  /** The loader's pause before it tries again at a region that is flushing or not open. */
  private static final double RETRY_PAUSE = 1;

  private final Environment env;
  private final Table table;
  private final RequestSource source;
  private final Chore period;
  private final SplittableRandom random;
  private final Timer next;
  private double loadedTo;

  public BulkLoader(Environment env, Table table, RequestSource source, double every) {
    this.env = env;
    this.table = table;
    this.source = source;
    period = new Chore(0, every);
    random = env.random().of("bulk load", source.callers.workload().name());
    loadedTo = source.ordinal();
    next = env.clock().timer(this::loadAll);
  }

  public void schedule() {
    next.set(period.tickAfter(env.now()));
  }

  private void loadAll() {
    Span span = new Span(loadedTo, source.ordinal());
    if (span.length() >= 1) {
      loadedTo = span.to();
      env.clock().spend(table.regions().size());
      List.copyOf(table.regions()).forEach(region -> load(region, region.range, span));
    }
    schedule();
  }

  /** Files made for a region that has split since are cut to fit its daughters. */
  private void retry(KeyRange range, Span span) {
    for (Region region : table.regionsFrom(range.start())) {
      RowKey start = Collections.max(List.of(range.start(), region.range.start()));
      if (!start.equals(range.start()) && !range.isDividedBy(start)) {
        return;
      }
      load(
          region,
          new KeyRange(
              start, range.isDividedBy(region.range.end()) ? region.range.end() : range.end()),
          span);
    }
  }

  /** The region first flushes, so that the file's sequence id is above all its edits. */
  private void load(Region region, KeyRange range, Span span) {
    RangeKeys keys =
        range.equals(region.range)
            ? region.writes.keys(region.table.writers.indexOf(source))
            : source.keys.in(range);
    // A region that expects part of a row gets a whole one, that part of the time.
    double rows = Math.floor(keys.requests(span) + random.nextDouble());
    if (rows <= 0) {
      return;
    }
    SourceWrites writes = new SourceWrites(rows, keys.trim(span), 0);
    if (env.now() >= env.scenario().duration()) {
      // The last period's rows count, though the run leaves no time for the flush.
      add(region, writes);
      return;
    }
    Runnable retryLater = () -> env.clock().after(RETRY_PAUSE, () -> retry(range, span));
    if (!region.acceptsWork() || region.isFlushing()) {
      retryLater.run();
      return;
    }
    region.flush(
        FlushCause.MANUAL,
        region.stores,
        new Flush.Listener() {
          @Override
          public void flushed(boolean needsCompaction) {
            add(region, writes);
          }

          @Override
          public void abandoned() {
            retryLater.run();
          }
        });
  }

  private void add(Region region, SourceWrites writes) {
    region.stores.stream()
        .filter(store -> source.sizeIn(store.family.name).cells() > 0)
        .forEach(store -> add(region, store, writes));
  }

  private void add(Region region, Store store, SourceWrites writes) {
    StoreFile file = StoreFile.prepared(store, source, writes);
    store.bulkLoad(file, region.env().now());
    region.journal().bulkLoaded(region.location(), store.family.name, (double) file.length());
    boolean busy = store.queuedCompactions() > 0 || store.isCompacting();
    if (!busy
        && store.needsCompaction()
        && region.table.settings().get(MasterSettings.COMPACT_AFTER_BULK_LOAD)) {
      region.server().compactionRequester().requestCompaction(region, store);
    }
  }
}
