package regionsim.existing;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import regionsim.env.Environment;
import regionsim.keys.KeyRange;
import regionsim.policy.SplitPolicy;
import regionsim.scenario.Action;
import regionsim.scenario.LimitExceededException;
import regionsim.settings.CompactionSettings;
import regionsim.settings.SplitSettings;
import regionsim.store.ColumnFamily;

/** Follows a table's regions from its creation to time zero, through their splits. */
final class PastTable {
  static final int MOST_REGIONS = 1_000_000;

  /** A step is about this part of the time that is left, at the most. */
  private static final double COARSEST = 4;

  /** Windows of date-tiered compaction can be a seventh of their age, and steps must be shorter. */
  private static final double COARSEST_IN_WINDOWS = 12;

  /** Of a table given by its age, this many stores divided by their number is that part. */
  private static final double EFFORT = 20_000;

  private static final long MOST_STEPS = 50_000_000;

  final OfflineStores offline;

  /** A step covers about one part in so many of the time that is left. */
  final double fineness;

  final boolean compacts;

  /** The longest period of a family's major compactions; 0 if none has any. */
  final double majorPeriod;

  final double checkPeriod;

  /** The operator's last major compaction before time zero; minus infinity if there is none. */
  final double lastOrderedMajor;

  private final TableWrites writes;
  private final boolean splits;
  private final DoubleUnaryOperator flushInterval;
  private final List<Action> ordered;
  private final TreeSet<PastRegion> regions =
      new TreeSet<>(Comparator.comparing(region -> region.range.start()));
  private final int[] onServer;
  private final int regionLimit;
  private int nextServer;

  /**
   * @param expectedRegions decides how finely the regions are followed; 0 for coarsely
   * @param flushInterval from a time to the longest that a server then leaves an edit unflushed
   */
  PastTable(
      TableWrites writes,
      boolean splits,
      double expectedRegions,
      DoubleUnaryOperator flushInterval) {
    this.writes = writes;
    this.splits = splits;
    this.flushInterval = flushInterval;
    offline = new OfflineStores(writes);
    Environment env = offline.env();
    List<ColumnFamily> families = writes.table.families;
    boolean windows = families.stream().anyMatch(family -> family.config().isDateTiered());
    fineness =
        Math.max(
            windows ? COARSEST_IN_WINDOWS : COARSEST,
            expectedRegions > 0 ? EFFORT / (expectedRegions * families.size()) : 0);
    compacts = PastStore.compacts(writes);
    majorPeriod =
        families.stream()
            .mapToDouble(family -> family.spec().settings().get(CompactionSettings.MAJOR_PERIOD))
            .max()
            .orElseThrow();
    checkPeriod =
        env.get(CompactionSettings.CHECK_PERIOD) * families.get(0).config().checkMultiplier();
    ordered = writes.orderedMajors();
    lastOrderedMajor =
        ordered.stream()
            .mapToDouble(action -> firstAfter(action, -action.every()))
            .map(time -> time >= 0 ? Double.NEGATIVE_INFINITY : time)
            .max()
            .orElse(Double.NEGATIVE_INFINITY);
    onServer = new int[env.scenario().cluster().servers()];
    regionLimit = env.get(SplitSettings.REGION_LIMIT);
    env.clock()
        .everySteps(
            MOST_STEPS,
            () -> {
              throw new LimitExceededException(
                  "the existing data of table "
                      + writes.table.name
                      + " has too many files to work out; lower its size or age, or raise the flush size");
            });
  }

  /** Adds one of the regions with which the table is created. */
  PastRegion add(KeyRange range, TableWrites own, int server) {
    PastRegion region = new PastRegion(this, own, range, server, null);
    regions.add(region);
    onServer[server]++;
    return region;
  }

  /** Runs until time zero, and returns the regions in key order. */
  List<PastRegion> finish() {
    int created = regions.size();
    offline.env().clock().runUntil(Double.MIN_VALUE);
    double max = writes.table.settings().get(SplitSettings.MAX_FILE_SIZE);
    int fewest = regions.size() / onServer.length;
    SplitPolicy policy = writes.table.split().policy();
    if (regions.size() > created && fewest > 0 && policy.threshold(max, fewest) >= max) {
      spreadLoad();
    }
    return List.copyOf(regions);
  }

  double threshold(double maxFileSize, int server) {
    return splits && writes.table.split().enabled() && onServer[server] < regionLimit
        ? writes.table.split().policy().threshold(maxFileSize, onServer[server])
        : Double.POSITIVE_INFINITY;
  }

  double longestFlushInterval(double time) {
    return flushInterval.applyAsDouble(time);
  }

  /** The CompactionChecker's next round. */
  double checkAfter(double time) {
    double start = offline.env().started();
    return start + checkPeriod * (Math.floor((time - start) / checkPeriod + 1e-9) + 1);
  }

  boolean isCheckedBetween(double from, double to) {
    return checkAfter(from) <= to + 1e-9 * checkPeriod;
  }

  /** Infinite if the operator orders none before time zero. */
  double orderedMajorAfter(double time) {
    double first = Double.POSITIVE_INFINITY;
    for (Action action : ordered) {
      first = Math.min(first, firstAfter(action, time));
    }
    return first < 0 ? first : Double.POSITIVE_INFINITY;
  }

  /**
   * Puts two daughters in their parent's place. The balancer moves one if that evens the counts.
   */
  void replace(PastRegion parent, PastRegion lower, PastRegion upper, boolean lowerMoves) {
    regions.remove(parent);
    regions.add(lower);
    regions.add(upper);
    requireFew(regions.size(), writes.table.name);
    int emptiest = nextServer;
    for (int i = 1; i < onServer.length; i++) {
      int server = (nextServer + i) % onServer.length;
      emptiest = onServer[server] < onServer[emptiest] ? server : emptiest;
    }
    int target = onServer[emptiest] < onServer[parent.server()] ? emptiest : parent.server();
    nextServer = (target + 1) % onServer.length;
    (lowerMoves ? lower : upper).moveTo(target);
    onServer[target]++;
  }

  static void requireFew(double regions, String table) {
    if (regions > MOST_REGIONS) {
      throw new LimitExceededException(
          "the existing data of table "
              + table
              + " makes over 1,000,000 regions; lower its size or raise "
              + SplitSettings.MAX_FILE_SIZE.key());
    }
  }

  /**
   * Deals the regions out, the busiest first and back and forth, so that the balancer is at rest.
   */
  private void spreadLoad() {
    Map<PastRegion, Float> loads = new HashMap<>();
    regions.forEach(region -> loads.put(region, (float) -region.load()));
    int dealt = 0;
    for (PastRegion region : regions.stream().sorted(Comparator.comparing(loads::get)).toList()) {
      int place = dealt % onServer.length;
      region.moveTo(dealt++ / onServer.length % 2 == 0 ? place : onServer.length - 1 - place);
    }
  }

  private static double firstAfter(Action action, double time) {
    double repeats = Math.floor((time - action.at()) / action.every() + 1e-9) + 1;
    return action.at() + repeats * action.every();
  }
}
