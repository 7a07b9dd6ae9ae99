package regionsim.cluster;

import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Chore;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.policy.Selection;
import regionsim.settings.CompactionSettings;

/** A server's two compaction pools, their queues, and the chore that looks for work. */
final class Compactor {
  /** HBase does not merge a store's repeated requests. Beyond this many, none could find files. */
  private static final int MOST_QUEUED_PER_STORE = 32;

  private static final int AFTER_SPLIT_PRIORITY = Integer.MIN_VALUE + 1000;

  private final Context context;
  private final RegionServer server;
  private final boolean enabled;
  private final double throttlePoint;
  private final Pool small;
  private final Pool large;
  private final Task dispatch;
  private final Chore checker;
  private final Timer nextCheck;
  private long requests;

  /** A system request has no selection until a thread takes it. */
  private record Request(Store store, int priority, @Nullable Compaction selected, long order)
      implements Comparable<Request> {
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
    int idle;

    Pool(int threads) {
      idle = threads;
    }
  }

  Compactor(Context context, RegionServer server) {
    this.context = context;
    this.server = server;
    enabled = context.get(CompactionSettings.ENABLED);
    throttlePoint = context.get(CompactionSettings.THROTTLE_POINT);
    small = new Pool(context.get(CompactionSettings.SMALL_THREADS));
    large = new Pool(context.get(CompactionSettings.LARGE_THREADS));
    dispatch = context.clock().task(this::dispatch);
    checker =
        context.chore(
            context.get(CompactionSettings.CHECK_PERIOD)
                * context.get(CompactionSettings.CHECK_MULTIPLIER));
    nextCheck = context.clock().timer(this::check);
    nextCheck.set(checker.tickAfter(0));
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
    for (Pool pool : List.of(small, large)) {
      for (Iterator<Request> queued = pool.queue.iterator(); queued.hasNext(); ) {
        Request request = queued.next();
        if (request.store().region.equals(region)) {
          queued.remove();
          request.store().queuedCompactions--;
          if (request.selected() != null) {
            request.selected().cancel();
          }
        }
      }
    }
  }

  private void check() {
    for (Region region : server.regions) {
      for (Store store : region.stores) {
        if (store.needsCompaction()) {
          request(store);
        } else if (store.isMajorDue()) {
          requestMajor(store, false);
        }
      }
    }
    nextCheck.set(checker.tickAfter(context.now()));
  }

  private void enqueue(Pool pool, Store store, int priority, @Nullable Compaction selected) {
    if (store.region.acceptsWork()) {
      store.queuedCompactions++;
      pool.queue.add(new Request(store, priority, selected, requests++));
      dispatch.request();
    }
  }

  private void dispatch() {
    while (true) {
      if (small.idle > 0 && !small.queue.isEmpty()) {
        take(small.queue.remove(), small, small);
      } else if (large.idle > 0 && !large.queue.isEmpty()) {
        take(large.queue.remove(), large, large);
      } else if (large.idle > 0 && !small.queue.isEmpty()) {
        take(small.queue.remove(), small, large);
      } else {
        context.peaks().compactionQueue(queueLength());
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
    thread.idle--;
    compaction.run(
        () -> {
          thread.idle++;
          dispatch.request();
          if (!compaction.isAborted()
              && !server.splitter.request(store.region)
              && store.compactionPriority() <= 0) {
            request(store);
          }
        });
  }

  private static @Nullable Compaction select(Store store, boolean byUser) {
    Selection selection = store.region.acceptsWork() ? store.select(byUser) : Selection.NONE;
    return selection.size() == 0 ? null : new Compaction(store, selection);
  }

  private boolean isLarge(Compaction compaction) {
    return compaction.inputLength() > throttlePoint;
  }
}
