package regionsim.existing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.env.Environment;
import regionsim.fs.DiskSpace;
import regionsim.region.Region;
import regionsim.region.TableDescriptor;
import regionsim.scenario.Action;
import regionsim.scenario.Hardware;
import regionsim.settings.CompactionSettings;
import regionsim.settings.SplitSettings;
import regionsim.store.ColumnFamily;

/**
 * Follows a sample of a table's regions beyond the end of the run, through their own policies. It
 * finds what {@link TableSize} smooths away: the waves in which stores split, merge and expire.
 */
public final class FutureTable {
  /** About so many regions stand for all that take writes. */
  private static final int SAMPLE = 48;

  /** A step is at most this share of the time since the run, and this share of a TTL. */
  private static final double STEP_OF_TIME = 1.0 / 64;

  private static final double STEP_OF_TTL = 1.0 / 32;

  /** Where rewrites can crowd the disks, steps are this much shorter, for half of the steps. */
  private static final double FINER = 16;

  /** Rewrites count as crowding if the servers can fill the disks with them in so many seconds. */
  private static final double CROWDING = 6 * 3600;

  /** The seconds between two looks at the size, at the least. */
  private static final double SHORTEST_LOOK = 600;

  /** They take about a second. */
  private static final long MOST_STEPS = 100_000;

  final TableWrites writes;
  final OfflineStores offline;
  final FlushLimits limits;
  final Chore checker;

  private final Clock clock;
  private final TableSize smooth;
  private final double start;
  private final int servers;
  private final boolean crowds;
  private final Collection<Region> atEnd;
  private final List<FutureRegion> regions = new ArrayList<>();

  /** One copy of the files, with those that are being written or await deletion. */
  private final DiskSpace space;

  /** The most that it has held, from each time at which that rose. */
  private final NavigableMap<Double, Double> highest = new TreeMap<>();

  private double count;
  private double compactingUntil;
  private long steps;

  // The last quarter of the steps, from which later sizes go on.
  private double lateSince;
  private double lateHighest;
  private double lateSmooth = Double.NaN;

  /** {@code atEnd} are the table's regions in key order, and {@code now} is the end of the run. */
  public FutureTable(
      TableWrites writes, TableSize smooth, Collection<Region> atEnd, double now, int servers) {
    this.writes = writes;
    this.smooth = smooth;
    this.servers = servers;
    start = now;
    offline = new OfflineStores(writes);
    offline.setTime(now);
    Environment env = offline.env();
    clock = env.clock();
    limits = new FlushLimits(env);
    checker =
        env.chore(
            env.get(CompactionSettings.CHECK_PERIOD)
                * writes.table.families.get(0).config().checkMultiplier());
    space = new DiskSpace(clock, writes.scenario, () -> 1);
    crowds = speed() * CROWDING * env.hardware().replication() > env.hardware().capacity();
    count = atEnd.size();
    this.atEnd = atEnd;
    clock.timer(this::check).set(checker.tickAfter(now));
    for (Action action : writes.orderedMajors()) {
      orderMajor(new Chore(action.at() - action.every(), action.every()));
    }
  }

  /** FIFO and date-tiered stores act in step however old they are. */
  public static boolean staysInStep(TableDescriptor table) {
    return table.families.stream()
        .anyMatch(family -> family.config().isDateTiered() || PastStore.isFifo(family));
  }

  /** The most that one copy of the files has grown by, up to a time. */
  public double mostGainedBy(double time) {
    if (highest.isEmpty()) {
      sample(atEnd);
      highest.put(start, space.takePeak());
    }
    while (clock.now() < time && steps < MOST_STEPS) {
      clock.runUntil(clock.now() + Math.max(longestStep(), SHORTEST_LOOK));
      double peak = space.takePeak();
      if (peak > highest.lastEntry().getValue()) {
        highest.put(clock.now(), peak);
      }
      boolean late = ++steps > MOST_STEPS * 3 / 4;
      lateSince = late ? lateSince : clock.now();
      lateHighest = late ? Math.max(lateHighest, peak) : peak;
    }
    double most = Objects.requireNonNull(highest.floorEntry(Math.max(start, time))).getValue();
    return Math.max(most, time > clock.now() ? beyond(time) : 0) - highest.firstEntry().getValue();
  }

  /** A step stands for several flushes where they come faster than this. */
  double longestStep() {
    double finer = crowds && steps < MOST_STEPS / 2 ? FINER : 1;
    double step = (clock.now() - start) * STEP_OF_TIME / finer;
    for (ColumnFamily family : writes.table.families) {
      step = Math.min(step, family.spec().ttl() * STEP_OF_TTL);
    }
    return step;
  }

  /** Once steps are longer than the checker's period, each region checks itself at its steps. */
  boolean checksAllAtOnce() {
    return longestStep() < checker.period();
  }

  double threshold(double maxFileSize) {
    int onServer = (int) Math.max(1, count / servers);
    return writes.table.split().enabled()
            && onServer < offline.env().get(SplitSettings.REGION_LIMIT)
        ? writes.table.split().policy().threshold(maxFileSize, onServer)
        : Double.POSITIVE_INFINITY;
  }

  /** Notes a region's step, by which the live files have grown or shrunk. */
  void grow(double bytes) {
    steps++;
    space.create(Math.round(bytes));
  }

  /** Compactions take turns on the servers, and each holds its bytes twice for a while. */
  void rewrite(double bytes) {
    if (bytes > 0) {
      double begins = Math.max(clock.now(), compactingUntil);
      compactingUntil = begins + bytes / (servers * speed());
      clock.timer(() -> space.create((long) bytes)).set(begins);
      clock.timer(() -> space.archive((long) bytes, false)).set(compactingUntil);
    }
  }

  /** Whether a region that stands for so many is too small a part of the table to be halved. */
  boolean isMinor(double weight) {
    return weight * SAMPLE < count;
  }

  void replace(FutureRegion parent, List<FutureRegion> daughters, double weight) {
    regions.remove(parent);
    regions.addAll(daughters);
    count += weight;
  }

  /** Takes regions at even steps of their share of the bytes and the writes. */
  private void sample(Collection<Region> all) {
    double bytes = all.stream().mapToDouble(Region::storedBytes).sum();
    double load = all.stream().mapToDouble(FutureTable::load).sum();
    double due = 0.5;
    for (Region region : all) {
      double share =
          1.0 / all.size()
              + (bytes > 0 ? region.storedBytes() / bytes : 0)
              + (load > 0 ? load(region) / load : 0);
      double chance = Math.min(1, SAMPLE * share / 2);
      due += chance;
      if (due >= 1) {
        due--;
        regions.add(FutureRegion.like(region, this, 1 / chance));
      }
    }
  }

  private static double load(Region region) {
    double load = 0;
    for (int i = 0; i < region.writes.sources(); i++) {
      load += region.writes.keys(i).share(region.writes.source(i).ordinal());
    }
    return load;
  }

  private void check() {
    if (checksAllAtOnce()) {
      regions.forEach(region -> region.compact(1, true, false));
      clock.timer(this::check).set(checker.tickAfter(clock.now()));
    }
  }

  private void orderMajor(Chore times) {
    Runnable major =
        () -> {
          regions.forEach(region -> region.compact(0, false, true));
          orderMajor(times);
        };
    clock.timer(major).set(times.tickAfter(clock.now()));
  }

  /** Once cells expire, the waves grow with the table. Before, they are a matter of a few days. */
  private double beyond(double time) {
    if (Double.isNaN(lateSmooth)) {
      lateSmooth = 1;
      for (int i = 0; i <= 8; i++) {
        lateSmooth = Math.max(lateSmooth, smooth.at(lateSince + (clock.now() - lateSince) * i / 8));
      }
    }
    double age = lateSince - writes.created;
    return writes.table.families.stream().allMatch(family -> family.spec().ttl() < age)
        ? lateHighest * smooth.at(time) / lateSmooth
        : lateHighest + smooth.at(time) - lateSmooth;
  }

  /** The bytes a second that one server compacts, while it also takes the others' replicas. */
  private double speed() {
    Environment env = offline.env();
    Hardware hardware = env.hardware();
    double speed = Math.min(hardware.compaction(), hardware.disk() / (1 + hardware.replication()));
    return env.get(CompactionSettings.THROTTLED)
        ? Math.min(speed, (double) env.get(CompactionSettings.THROUGHPUT_LOWER))
        : speed;
  }
}
