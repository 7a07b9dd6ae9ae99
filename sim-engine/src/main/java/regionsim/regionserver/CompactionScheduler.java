package regionsim.regionserver;

import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Task;
import regionsim.env.Environment;
import regionsim.observe.PeakWatch;
import regionsim.policy.CompactionSelection;
import regionsim.region.Compaction;
import regionsim.region.CompactionRequester;
import regionsim.region.Region;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;
import regionsim.store.ColumnFamily;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * A server's two compaction pools and their queues. It models the compacting half of CompactSplit.
 */
public final class CompactionScheduler implements CompactionRequester {
  /** HBase does not merge a store's repeated requests. Beyond this many, none could find files. */
  private static final int MOST_QUEUED_PER_STORE = 32;

  private static final int AFTER_SPLIT_PRIORITY = Integer.MIN_VALUE + 1000;

  private final Environment env;
  private final SplitRequester splits;
  private final PeakWatch peaks;
  private final Pool small = new Pool();
  private final Pool large = new Pool();
  private final Task dispatch;

  private boolean enabled;
  private long requests;

  /** Whether the server's one off-peak compaction is selected or running. */
  private boolean offPeakTaken;

  /** A system request has no selection until a thread takes it. */
  private record Request(
      Region region, Store store, int priority, @Nullable Compaction selected, long order)
      implements Comparable<Request> {
    void drop() {
      store.addQueuedCompactions(-1);
      if (selected != null) {
        selected.releaseFiles();
      }
    }

    @Override
    public int compareTo(Request other) {
      if (priority != other.priority) {
        return Integer.compare(priority, other.priority);
      }
      int bySelection = Boolean.compare(selected == null, other.selected == null);
      return bySelection != 0 ? bySelection : Long.compare(order, other.order);
    }
  }

  private static final class Pool {
    final PriorityQueue<Request> queue = new PriorityQueue<>();
    int threads;
    int busy;

    boolean hasIdleThread() {
      return busy < threads;
    }
  }

  CompactionScheduler(Environment env, SplitRequester splits, PeakWatch peaks) {
    this.env = env;
    this.splits = splits;
    this.peaks = peaks;
    dispatch = env.clock().task(this::dispatch);

    read(env.scenario().settings());
  }

  /** Follows new settings of the site or of a table. A pool shrinks as its compactions end. */
  void reconfigure(Settings site) {
    read(site);

    dispatch.request();
  }

  private void read(Settings site) {
    enabled = site.get(CompactionSettings.ENABLED);
    small.threads = site.get(CompactionSettings.SMALL_THREADS);
    large.threads = site.get(CompactionSettings.LARGE_THREADS);
  }

  @Override
  public int threads() {
    return small.threads + large.threads;
  }

  @Override
  public int queueLength() {
    return small.queue.size() + large.queue.size();
  }

  void requestCompaction(Region region) {
    for (int i = 0; i < region.stores.size(); i++) {
      requestCompaction(region, region.stores.get(i));
    }
  }

  @Override
  public void requestCompaction(Region region, Store store) {
    if (enabled && store.queuedCompactions() < MOST_QUEUED_PER_STORE) {
      enqueue(small, region, store, store.compactionPriority(), null);
    }
  }

  /** Selects at once. If the store is compacting, the flag makes a later compaction major. */
  public void requestMajor(Region region, Store store, boolean byUser) {
    store.triggerMajorCompaction();
    Compaction compaction = enabled ? select(region, store, byUser) : null;
    if (compaction != null) {
      int priority =
          compaction.hasReferences()
              ? AFTER_SPLIT_PRIORITY
              : byUser ? Store.USER_PRIORITY : store.compactionPriority();
      enqueue(isLarge(compaction) ? large : small, region, store, priority, compaction);
    }
  }

  @Override
  public void cancel(Region region) {
    if (region.stores.stream().allMatch(store -> store.queuedCompactions() == 0)) {
      return;
    }
    for (Pool pool : List.of(small, large)) {
      pool.queue.removeIf(
          request -> {
            boolean own = request.region().equals(region);
            if (own) {
              request.drop();
            }
            return own;
          });
    }
  }

  private void enqueue(
      Pool pool, Region region, Store store, int priority, @Nullable Compaction selected) {
    if (region.acceptsWork()) {
      store.addQueuedCompactions(1);
      pool.queue.add(new Request(region, store, priority, selected, requests++));
      dispatch.request();
    }
  }

  private void dispatch() {
    while (true) {
      if (small.hasIdleThread() && !small.queue.isEmpty()) {
        take(small.queue.remove(), small, small);
      } else if (large.hasIdleThread() && !large.queue.isEmpty()) {
        take(large.queue.remove(), large, large);
      } else if (large.hasIdleThread() && !small.queue.isEmpty()) {
        take(small.queue.remove(), small, large);
      } else {
        peaks.compactionQueue(queueLength());
        return;
      }
    }
  }

  private void take(Request request, Pool queuedIn, Pool thread) {
    Region region = request.region();
    Store store = request.store();
    store.addQueuedCompactions(-1);
    Compaction compaction = request.selected();
    if (compaction == null) {
      if (store.compactionPriority() > request.priority()) {
        enqueue(queuedIn, region, store, store.compactionPriority(), null);
        return;
      }
      compaction = select(region, store, false);
      if (compaction == null) {
        return;
      }
      if (queuedIn.equals(small) && isLarge(compaction)) {
        compaction.releaseFiles();
        enqueue(large, region, store, store.compactionPriority(), null);
        return;
      }
    }
    run(compaction, thread);
  }

  private void run(Compaction compaction, Pool thread) {
    Region region = compaction.region;
    Store store = compaction.store;
    thread.busy++;
    compaction.run(
        () -> {
          thread.busy--;
          if (queueLength() > 0) {
            dispatch.request();
          }
          if (!compaction.isAborted()
              && !splits.requestSplit(region)
              && store.compactionPriority() <= 0) {
            requestCompaction(region, store);
          }
        });
  }

  private @Nullable Compaction select(Region region, Store store, boolean byUser) {
    if (!region.acceptsWork()) {
      return null;
    }
    ColumnFamily family = store.family;
    boolean offPeak =
        !offPeakTaken
            && family.config().offPeakHours().exist()
            && family.config().offPeakHours().include(family.wallClock.hourOfDay(env.now()));
    CompactionSelection<StoreFile> selection = store.requestCompaction(byUser, offPeak);
    if (selection.files().isEmpty()) {
      return null;
    }
    offPeakTaken |= selection.offPeak();
    return new Compaction(
        region, store, selection, selection.offPeak() ? () -> offPeakTaken = false : () -> {});
  }

  private static boolean isLarge(Compaction compaction) {
    return compaction.inputLength() > compaction.store.family.config().throttlePoint();
  }
}
