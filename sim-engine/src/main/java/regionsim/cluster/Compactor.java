package regionsim.cluster;

import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Task;
import regionsim.policy.CompactionSelection;
import regionsim.settings.CompactionSettings;
import regionsim.settings.Settings;

/** A server's two compaction pools and their queues. */
final class Compactor {
  /** HBase does not merge a store's repeated requests. Beyond this many, none could find files. */
  private static final int MOST_QUEUED_PER_STORE = 32;

  private static final int AFTER_SPLIT_PRIORITY = Integer.MIN_VALUE + 1000;

  /** Whether the server's one off-peak compaction is selected or running. */
  boolean offPeakTaken;

  private final Context context;
  private final RegionServer server;
  private final Pool small = new Pool();
  private final Pool large = new Pool();
  private final Task dispatch;
  private final CompactionChecker checker;
  private boolean enabled;
  private long requests;

  /** A system request has no selection until a thread takes it. */
  private record Request(
      Region region, Store store, int priority, @Nullable Compaction selected, long order)
      implements Comparable<Request> {
    void drop() {
      store.queuedCompactions--;
      if (selected != null) {
        selected.cancel();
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

  Compactor(Context context, RegionServer server, List<Table> tables) {
    this.context = context;
    this.server = server;
    dispatch = context.clock().task(this::dispatch);
    checker = new CompactionChecker(context, server, tables);
    read(context.scenario().settings());
  }

  /** Follows new settings of the site or of a table. A pool shrinks as its compactions end. */
  void reconfigure(Settings site) {
    read(site);
    checker.reconfigure(site);
    dispatch.request();
  }

  private void read(Settings site) {
    enabled = site.get(CompactionSettings.ENABLED);
    small.threads = site.get(CompactionSettings.SMALL_THREADS);
    large.threads = site.get(CompactionSettings.LARGE_THREADS);
  }

  int threads() {
    return small.threads + large.threads;
  }

  int queueLength() {
    return small.queue.size() + large.queue.size();
  }

  void request(Region region) {
    for (Store store : region.stores) {
      request(store);
    }
  }

  /** A system request. */
  void request(Store store) {
    if (enabled && store.queuedCompactions < MOST_QUEUED_PER_STORE) {
      enqueue(small, store, store.compactionPriority(), null);
    }
  }

  /** Selects at once. If the store is compacting, the flag makes a later compaction major. */
  void requestMajor(Store store, boolean byUser) {
    store.forceMajor = true;
    Compaction compaction = enabled ? select(store, byUser) : null;
    if (compaction != null) {
      int priority =
          compaction.hasReferences()
              ? AFTER_SPLIT_PRIORITY
              : byUser ? Store.USER_PRIORITY : store.compactionPriority();
      enqueue(isLarge(compaction) ? large : small, store, priority, compaction);
    }
  }

  /** Drops the requests of a region that is closing. */
  void cancel(Region region) {
    if (region.stores.stream().allMatch(store -> store.queuedCompactions == 0)) {
      return;
    }
    for (Pool pool : List.of(small, large)) {
      Predicate<Request> own = request -> request.region().equals(region);
      pool.queue.stream().filter(own).forEach(Request::drop);
      pool.queue.removeIf(own);
    }
  }

  private void enqueue(Pool pool, Store store, int priority, @Nullable Compaction selected) {
    if (store.region.acceptsWork()) {
      store.queuedCompactions++;
      pool.queue.add(new Request(store.region, store, priority, selected, requests++));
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
        server.peaks.compactionQueue(queueLength());
        return;
      }
    }
  }

  private void take(Request request, Pool queuedIn, Pool thread) {
    Store store = request.store();
    store.queuedCompactions--;
    Compaction compaction = request.selected();
    if (compaction == null) {
      if (store.compactionPriority() > request.priority()) {
        enqueue(queuedIn, store, store.compactionPriority(), null);
        return;
      }
      compaction = select(store, false);
      if (compaction == null) {
        return;
      }
      if (queuedIn.equals(small) && isLarge(compaction)) {
        compaction.cancel();
        enqueue(large, store, store.compactionPriority(), null);
        return;
      }
    }
    run(compaction, thread);
  }

  private void run(Compaction compaction, Pool thread) {
    Store store = compaction.store;
    thread.busy++;
    compaction.run(
        () -> {
          thread.busy--;
          dispatch.request();
          if (!compaction.isAborted()
              && !server.splitter.request(store.region)
              && store.compactionPriority() <= 0) {
            request(store);
          }
        });
  }

  private @Nullable Compaction select(Store store, boolean byUser) {
    if (!store.region.acceptsWork()) {
      return null;
    }
    Family family = store.family;
    boolean offPeak =
        !offPeakTaken
            && family.offPeakHours.exist()
            && family.offPeakHours.include(family.wallClock.hourOfDay(context.now()));
    CompactionSelection<StoreFile> selection = store.select(byUser, offPeak);
    return selection.files().isEmpty() ? null : new Compaction(store, selection);
  }

  private static boolean isLarge(Compaction compaction) {
    return compaction.inputLength() > compaction.store.family.throttlePoint;
  }
}
