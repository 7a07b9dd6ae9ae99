package regionsim.existing;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import regionsim.client.RequestSource;
import regionsim.env.Environment;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.numeric.Bisection;
import regionsim.region.Region;
import regionsim.region.SplitCheck;
import regionsim.settings.CompactionSettings;
import regionsim.store.ReferenceFiles;
import regionsim.store.RegionWrites;
import regionsim.store.Store;
import regionsim.store.StoreFile;

/**
 * A region's life before time zero, in steps that each add one file to its stores. A step near time
 * zero is one flush. An earlier one takes a share of the time that is left, and its file stands for
 * what compactions would have made of its flushes: later compactions hide the difference.
 */
final class PastRegion {
  /** Major compactions keep their own times for this many periods before time zero. */
  private static final int EXACT_PERIODS = 4;

  /**
   * A region that has taken in this many times its largest size without a split has levelled off.
   */
  private static final double LEVELLED = 3;

  /** Such a region skips this share of the time that is left, and is then followed again. */
  private static final double SKIP = 0.75;

  /** What falls due at time zero, such as the merge of a window, is left to the run. */
  private static final double LAST_MOMENT = -0.001;

  private static final int MOST_SEARCHES = 30;

  final KeyRange range;
  final List<Store> stores;
  final double created;

  private final PastTable table;
  private final TableWrites writes;
  private final RegionWrites keys;
  private final SplittableRandom random;
  private final double maxFileSize;
  private int server;
  private double time;
  private double sequenceId;

  /** Since when it has been followed without a skip, and the bytes that it has taken in since. */
  private double followedSince;

  private double takenIn;

  PastRegion(
      PastTable table,
      TableWrites writes,
      KeyRange range,
      int server,
      @Nullable PastRegion parent) {
    this.table = table;
    this.writes = writes;
    this.range = range;
    this.server = server;
    Environment env = table.offline.env();
    created = env.now();
    time = created;
    followedSince = created;
    sequenceId = parent == null ? 0 : parent.sequenceId;
    random = Region.random(env, writes.table, range, "past");
    maxFileSize = SplitCheck.firstMaxFileSize(env, writes.table, range);
    keys = table.offline.keysOf(range);
    stores = table.offline.storesOf(range, keys, random);
  }

  int server() {
    return server;
  }

  void moveTo(int other) {
    server = other;
  }

  double sequenceId() {
    return sequenceId;
  }

  double storedBytes() {
    return stores.stream().mapToDouble(Store::storedBytes).sum();
  }

  /** Its share of each writer's requests at time zero, summed. */
  double load() {
    double load = 0;
    for (int i = 0; i < keys.sources(); i++) {
      load += keys.keys(i).share(keys.source(i).ordinal()) * keys.source(i).rate();
    }
    return load;
  }

  /**
   * Begins as one of the regions with which the table is created. {@code headStart} is the share of
   * its life that its first file covers, or 0.
   */
  void begin(double headStart) {
    stores.forEach(table.offline.fileCounts()::add);
    if (headStart > 0 && mergesFiles() && !isDateTiered()) {
      double most = time * (1 - headStart);
      stepTo(timeOfWriting(most, headStart * threshold(), writes::fileBytes), false);
    } else {
      schedule();
    }
  }

  /** Compacts what is wanted, then splits or goes on. */
  void settle(boolean checked, boolean ordered) {
    for (int i = 0; i < stores.size() && table.compacts; i++) {
      PastStore.compact(stores.get(i), time, Double.POSITIVE_INFINITY, checked, ordered);
    }
    if (!trySplit()) {
      schedule();
    }
  }

  private void schedule() {
    if (time >= 0) {
      return;
    }
    boolean skips = takenIn > LEVELLED * threshold() && canSkip();
    stepTo(skips ? time * (1 - SKIP * random.nextDouble(0.9, 1)) : nextStep(), skips);
  }

  /** What a skip leaves must be long enough for the stores to forget it. */
  private boolean canSkip() {
    double needed = time - followedSince;
    for (Store store : stores) {
      if (!PastStore.mergesFiles(store, writes)) {
        needed = Math.max(needed, table.compacts ? 2 * store.family.spec().ttl() : -time);
      }
    }
    return -time * (1 - SKIP) > needed;
  }

  private void stepTo(double end, boolean skips) {
    table.offline.env().clock().timer(() -> step(end, skips)).set(Math.min(end, LAST_MOMENT));
  }

  private void step(double end, boolean skips) {
    boolean checked = table.isCheckedBetween(time, end);
    boolean ordered = table.orderedMajorAfter(time) <= end;
    takenIn = skips ? 0 : takenIn + writes.sum(keys, time, end, writes::fileBytes);
    followedSince = skips ? end : followedSince;
    sequenceId += writes.sum(keys, time, end, source -> 1);
    for (Store store : stores) {
      StoreFile file = writes.file(store, time, end, false, sequenceId);
      if (!file.isEmpty()) {
        store.add(file, end);
      }
    }
    time = end;
    // As in HBase, a flush that makes the region too large leads to a split and not a compaction.
    if (skips || !trySplit()) {
      settle(checked, ordered || skips);
    }
  }

  private double nextStep() {
    double end;
    if (writes.sum(keys, time, 0, source -> 1) > 0) {
      double flush = nextFlush();
      end = Math.max(flush, longStep(flush));
      // The stump of a step would leave a file that no flush wrote.
      end = -end < (end - time) / 2 ? 0 : end;
    } else {
      end = -time > (EXACT_PERIODS + 1) * table.majorPeriod ? exactMajorsBegin() : 0;
    }
    if (-time <= (EXACT_PERIODS + 1) * table.majorPeriod) {
      end = Math.min(end, nextMajor(end));
    }
    double ordered = table.orderedMajorAfter(time);
    return Math.max(Math.nextUp(time), Math.min(end, Math.max(ordered, table.lastOrderedMajor)));
  }

  private double exactMajorsBegin() {
    return -(EXACT_PERIODS + random.nextDouble()) * table.majorPeriod;
  }

  private double nextFlush() {
    double first = time == writes.created ? 1 - random.nextDouble() : 1;
    double most = Math.min(0, time + first * table.longestFlushInterval(time));
    return timeOfWriting(
        most,
        first * writes.table.flush().size(),
        source -> source.usesMemStore() ? source.size.heap() : 0);
  }

  /** The end of a step that stands for several flushes, or at most {@code flush} if none may. */
  private double longStep(double flush) {
    double end = time * (1 - random.nextDouble(0.5, 1.5) / table.fineness);
    double threshold = threshold();
    double bytes = threshold / (2 * table.fineness);
    double room = threshold - (double) SplitCheck.size(writes.table, stores);
    // Shorter steps near the threshold find the time of a split.
    bytes = room > 0 ? Math.min(bytes, Math.max(room, bytes / 4)) : bytes;
    for (Store store : stores) {
      if (!PastStore.mergesFiles(store, writes)) {
        // Every flush that is still there at time zero is a file of its own.
        end = Math.min(end, table.compacts ? -store.family.spec().ttl() : time);
      }
      bytes =
          Math.min(bytes, store.family.spec().settings().get(CompactionSettings.MAX_SIZE) / 4.0);
    }
    if (-time <= (EXACT_PERIODS + 1) * table.majorPeriod) {
      end = Math.min(end, time + table.majorPeriod / 2);
    }
    return end <= flush ? flush : timeOfWriting(end, bytes, writes::fileBytes);
  }

  /** When the CompactionChecker first finds a major due; {@code end} if none is by then. */
  private double nextMajor(double end) {
    double first = end;
    for (Store store : stores) {
      if (store.isMajorDueAt(first)) {
        double wait =
            Bisection.largest(
                first - time,
                table.checkPeriod / 16,
                0,
                tried -> !store.isMajorDueAt(time + tried));
        first = Math.min(first, table.checkAfter(time + wait + table.checkPeriod / 8));
      }
    }
    return first;
  }

  /** When the writes since the last step reach an amount, or {@code most} if that is sooner. */
  private double timeOfWriting(
      double most, double amount, ToDoubleFunction<RequestSource> measure) {
    double low = time;
    double atLow = 0;
    double high = most;
    double atHigh = writes.sum(keys, time, most, measure);
    for (int i = 0; i < MOST_SEARCHES && atHigh > amount; i++) {
      // Halving takes turns with aiming, which alone would creep up on writes that come in a rush.
      double tried = low + (high - low) * (i % 2 == 0 ? (amount - atLow) / (atHigh - atLow) : 0.5);
      double at = writes.sum(keys, time, tried, measure);
      if (Math.abs(at - amount) < 0.01 * amount) {
        return tried;
      } else if (at > amount) {
        high = tried;
        atHigh = at;
      } else {
        low = tried;
        atLow = at;
      }
    }
    return high;
  }

  private double threshold() {
    return table.threshold(maxFileSize, server);
  }

  private boolean trySplit() {
    RowKey point = PastStore.splitPoint(writes.table, range, stores, threshold());
    if (point == null) {
      return false;
    }
    PastRegion lower = new PastRegion(table, writes, range.below(point), server, this);
    PastRegion upper = new PastRegion(table, writes, range.from(point), server, this);
    for (int i = 0; i < stores.size(); i++) {
      ReferenceFiles.split(stores.get(i), lower.stores.get(i), upper.stores.get(i));
    }
    lower.stores.forEach(table.offline.fileCounts()::add);
    upper.stores.forEach(table.offline.fileCounts()::add);
    table.replace(this, lower, upper, random.nextBoolean());
    lower.settle(false, false);
    upper.settle(false, false);
    return true;
  }

  private boolean mergesFiles() {
    return stores.stream().allMatch(store -> PastStore.mergesFiles(store, writes));
  }

  private boolean isDateTiered() {
    return stores.stream().anyMatch(store -> store.family.config().isDateTiered());
  }
}
