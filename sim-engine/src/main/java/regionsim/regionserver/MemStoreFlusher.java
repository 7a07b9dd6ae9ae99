package regionsim.regionserver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.clock.Chore;
import regionsim.clock.Task;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.region.FlushRequester;
import regionsim.region.Region;
import regionsim.region.UnflushedEdits;
import regionsim.result.FlushCause;
import regionsim.settings.Behaviour;
import regionsim.settings.FlushSettings;
import regionsim.store.Store;

/**
 * A server's flush queue, and the threads that serve it and relieve global pressure. It models
 * HBase's MemStoreFlusher.
 */
public final class MemStoreFlusher implements FlushRequester {
  /** A thread that finds nothing to flush under global pressure sleeps this long. */
  private static final double NO_VICTIM_SLEEP = 1;

  private final Environment env;
  private final GlobalPressure pressure;
  private final SplitRequester splits;
  private final CompactionScheduler compactions;
  private final double pollTimeout;
  private final double blockingWait;
  private final boolean replacesDelayed;
  private final boolean walPicksFamilies;

  /** The thread that has waited longest takes the next piece of work. */
  private final Deque<FlushHandler> idle = new ArrayDeque<>();

  private final Deque<Entry> due = new ArrayDeque<>();
  private final IdentityHashMap<Region, Entry> regionsInQueue = new IdentityHashMap<>();
  private final Task dispatch;
  private final Timer idleTimeout;

  /**
   * Set by a wake-up and cleared when any thread comes back, so forced flushes run one at a time.
   */
  private boolean wakeupPending;

  private int wakeups;

  /** How many flushes wait for stores with too many files. */
  private int delayed;

  /** A region's place in the queue. Null stores leave the choice to the flush policy. */
  private final class Entry {
    private final Region region;
    private final FlushCause cause;
    private final @Nullable List<Store> stores;
    private final double created = env.now();

    /** Null until the entry is first delayed. */
    private @Nullable Timer delay;

    private Entry(Region region, FlushCause cause, @Nullable List<Store> stores) {
      this.region = region;
      this.cause = cause;
      this.stores = stores;
      regionsInQueue.put(region, this);
    }

    private void enqueue() {
      due.addLast(this);
      dispatch.request();
    }

    private void delay(double seconds) {
      if (delay == null) {
        delay = env.clock().timer(this::enqueue);
      }
      delay.set(env.clock().later(seconds));
    }

    private boolean isWaiting() {
      return delay != null && delay.isSet();
    }
  }

  private final class FlushHandler {
    double idleSince = env.started();

    private final Timer woken = env.clock().timer(() -> relievePressure(this));

    /**
     * It takes the next write to wake the thread: in recordings, forced flushes follow 1 to 2 ms
     * apart.
     */
    void wake() {
      woken.set(env.now() + env.hardware().put());
    }

    void becomeIdle() {
      wakeupPending = false;
      idleSince = env.now();
      idle.addLast(this);
      if (wakeups > 0 || !due.isEmpty() || pressure.isAboveLowMark()) {
        dispatch.request();
      }
    }

    double timeoutAfter(double time) {
      return new Chore(idleSince, pollTimeout).tickAfter(time);
    }
  }

  MemStoreFlusher(
      Environment env,
      GlobalPressure pressure,
      SplitRequester splits,
      CompactionScheduler compactions) {
    this.env = env;
    this.pressure = pressure;
    this.splits = splits;
    this.compactions = compactions;
    pollTimeout = env.get(FlushSettings.WAKE_FREQUENCY);
    blockingWait = env.get(FlushSettings.BLOCKING_WAIT);
    replacesDelayed = env.scenario().settings().has(Behaviour.URGENT_FLUSH_REPLACES_DELAYED);
    walPicksFamilies = env.scenario().settings().has(Behaviour.WAL_FLUSH_PICKS_FAMILIES);

    dispatch = env.clock().task(this::dispatch);
    idleTimeout = env.clock().timer(this::timeOut);
    for (int i = 0; i < env.get(FlushSettings.FLUSHERS); i++) {
      idle.add(new FlushHandler());
    }
  }

  /** An immediate request may replace one that is waiting out a delay, and yields to any other. */
  @Override
  public void requestFlush(Region region, FlushCause cause, @Nullable List<Store> stores) {
    Entry queued = regionsInQueue.get(region);
    if (region.acceptsWork() && (queued == null || (replacesDelayed && queued.isWaiting()))) {
      cancel(region);
      new Entry(region, cause, stores).enqueue();
    }
  }

  /** The WAL has too many files, and these edits pin the oldest. */
  void flushOldestWal(List<UnflushedEdits> pinning) {
    Map<Region, List<Store>> byRegion = new LinkedHashMap<>();
    for (UnflushedEdits edits : pinning) {
      byRegion.computeIfAbsent(edits.region, region -> new ArrayList<>()).add(edits.store);
    }
    byRegion.forEach(
        (region, stores) ->
            requestFlush(region, FlushCause.WAL, walPicksFamilies ? stores : region.stores));
  }

  boolean isQueued(Region region) {
    return regionsInQueue.containsKey(region);
  }

  /** Queues a periodic flush of a region that is not queued yet. */
  void requestDelayedFlush(Region region, double delay) {
    if (region.acceptsWork()) {
      new Entry(region, FlushCause.PERIODIC, null).delay(delay);
    }
  }

  @Override
  public void cancel(Region region) {
    Entry entry = regionsInQueue.remove(region);
    if (entry != null) {
      due.remove(entry);
      if (entry.delay != null) {
        entry.delay.cancel();
      }
    }
  }

  public boolean keepsRegionsWaiting() {
    return delayed > 0 || !due.isEmpty();
  }

  void dispatchSoon() {
    dispatch.request();
  }

  private void dispatch() {
    do {
      while (!idle.isEmpty() && (wakeups > 0 || !due.isEmpty())) {
        if (wakeups > 0) {
          wakeups--;
          idle.removeFirst().wake();
        } else {
          flushRegion(due.removeFirst(), idle.removeFirst());
        }
      }
    } while (wakeUp());
    if (pressure.isAboveLowMark()) {
      for (FlushHandler handler : idle) {
        idleTimeout.setNoLaterThan(handler.timeoutAfter(env.now()));
      }
    }
  }

  private boolean wakeUp() {
    if (wakeupPending || !pressure.wakesFlushThread()) {
      return false;
    }
    wakeupPending = true;
    wakeups++;
    return true;
  }

  private void timeOut() {
    if (pressure.isAboveLowMark()) {
      for (FlushHandler handler : idle) {
        if (handler.timeoutAfter(Math.nextDown(env.now())) <= env.now()) {
          idle.remove(handler);
          relievePressure(handler);
          break;
        }
      }
      dispatch.request();
    }
  }

  private void relievePressure(FlushHandler handler) {
    if (!pressure.isAboveLowMark()) {
      handler.becomeIdle();
      return;
    }
    Region victim = pressure.regionToFlush();
    if (victim == null || victim.memory.isEmpty()) {
      env.clock().after(NO_VICTIM_SLEEP, handler::becomeIdle);
    } else {
      cancel(victim);
      flush(victim, FlushCause.GLOBAL, null, handler);
    }
  }

  /** Flushes the entry's region, or delays that while a store has too many files. */
  private void flushRegion(Entry entry, FlushHandler handler) {
    Region region = entry.region;
    if (region.hasTooManyFiles() && env.now() - entry.created <= blockingWait) {
      if (entry.delay == null && !splits.requestSplit(region)) {
        compactions.requestCompaction(region);
      }
      if (!region.isFlushDelayed()) {
        delayed++;
        region.delayFlush(blockingWait, () -> delayed--);
      }
      entry.delay(Math.max(0.001, blockingWait / 100));
      handler.becomeIdle();
      return;
    }
    regionsInQueue.remove(region);
    if (region.isFlushing()) {
      handler.becomeIdle();
    } else {
      flush(region, entry.cause, entry.stores, handler);
    }
  }

  private void flush(
      Region region, FlushCause cause, @Nullable List<Store> stores, FlushHandler handler) {
    region.flush(
        cause,
        stores,
        needsCompaction -> {
          if (region.splitCheck.point() != null) {
            splits.requestSplit(region);
          } else if (needsCompaction) {
            compactions.requestCompaction(region);
          }
          handler.becomeIdle();
        });
  }
}
