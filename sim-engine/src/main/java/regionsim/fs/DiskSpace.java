package regionsim.fs;

import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.settings.CompactionSettings;
import regionsim.settings.MasterSettings;
import regionsim.settings.Settings;

/**
 * The space that HBase takes on the cluster's disks, over which HDFS spreads it evenly. A file
 * takes its space from when its writing begins until it is deleted. The delays are those of
 * CompactedHFilesDischarger, CatalogJanitor and HFileCleaner.
 */
public final class DiskSpace implements FileSystem {
  private final Clock clock;
  private final Hardware hardware;
  private final Chore discharger;
  private final Chore janitor;
  private final Chore cleaner;
  private final double archiveTtl;

  /** When every family has begun to lose expired rows as fast as it gains new ones. */
  private final double levelsOffBy;

  /** Bytes by the time of their deletion. */
  private final NavigableMap<Double, double[]> awaitingDeletion = new TreeMap<>();

  private int servers;
  private double files;
  private double wals;
  private double rowPeak;
  private double peakShare;
  private double fullAt = Double.POSITIVE_INFINITY;
  private double nextDeletion = Double.POSITIVE_INFINITY;

  /** The entry for files that the discharger's next tick archives, kept to save a look-up. */
  private double[] batch = new double[1];

  private double batchCloses = Double.NEGATIVE_INFINITY;

  public DiskSpace(Clock clock, Scenario scenario) {
    this.clock = clock;
    hardware = scenario.cluster().hardware();
    Settings settings = scenario.settings();
    double start = -scenario.cluster().uptime();
    discharger = new Chore(start, settings.get(CompactionSettings.DISCHARGER_PERIOD));
    janitor = new Chore(start, settings.get(MasterSettings.JANITOR_PERIOD));
    cleaner = new Chore(start, settings.get(MasterSettings.CLEANER_PERIOD));
    archiveTtl = settings.get(MasterSettings.HFILE_TTL);
    levelsOffBy =
        scenario.tables().stream()
            .flatMap(table -> table.families().stream())
            .mapToDouble(DiskSpace::levelsOffBy)
            .max()
            .orElse(0);
  }

  /** HDFS puts at most one copy of a block on each server. */
  @Override
  public int copies() {
    return Math.max(1, Math.min(hardware.replication(), servers));
  }

  public double capacity() {
    return servers * hardware.capacity();
  }

  public void setServers(int count) {
    servers = count;
    notePeak();
  }

  public void setWals(double bytes) {
    wals = bytes;
    notePeak();
  }

  @Override
  public void create(long length) {
    files += (double) length;
    notePeak();
  }

  @Override
  public void delete(long length) {
    files -= (double) length;
  }

  @Override
  public void archive(long length, boolean ofParentRegion) {
    if (clock.now() >= batchCloses) {
      batchCloses = discharger.tickAfter(clock.now());
      batch = deletedAfter(batchCloses);
    }
    double[] bytes = ofParentRegion ? deletedAfter(janitor.tickAfter(batchCloses)) : batch;
    bytes[0] += (double) length;
  }

  private double used() {
    while (nextDeletion <= clock.now()) {
      files -= awaitingDeletion.pollFirstEntry().getValue()[0];
      nextDeletion =
          awaitingDeletion.isEmpty() ? Double.POSITIVE_INFINITY : awaitingDeletion.firstKey();
    }
    return copies() * (files + wals);
  }

  /** The most space that was in use since the last call. */
  public double takePeak() {
    double peak = Math.max(rowPeak, used());
    rowPeak = used();
    return peak;
  }

  /** The largest share in use since the last call, of the capacity as it was at the time. */
  public double takePeakShare() {
    double peak = peakShare;
    peakShare = used() / capacity();
    return peak;
  }

  /** The trend follows the live files, since one major compaction moves the peak without growth. */
  public Upkeep.DiskSpace result(Timeline timeline, double duration) {
    List<Timeline.Row> rows = timeline.rows();
    int eighth = rows.size() / 8;
    double last = meanLive(rows.subList(rows.size() - eighth, rows.size()));
    double before = meanLive(rows.subList(rows.size() - 2 * eighth, rows.size() - eighth));
    double peak = rows.stream().mapToDouble(row -> row.sizes().diskSpace()).max().orElse(0);
    double room = Math.max(0, capacity() - peak);
    double projected = duration + room / (last - before) * eighth * timeline.step();
    boolean levelsOffFirst = duration < levelsOffBy && levelsOffBy < projected;
    boolean grows = Double.isInfinite(fullAt) && last > 1.001 * before && !levelsOffFirst;
    return new Upkeep.DiskSpace(
        capacity(),
        peak,
        used(),
        Double.isFinite(fullAt) ? OptionalDouble.of(fullAt) : OptionalDouble.empty(),
        grows ? OptionalDouble.of(projected) : OptionalDouble.empty());
  }

  /** Expired rows are sure to go only with a periodic major compaction. */
  private static double levelsOffBy(FamilySpec family) {
    double period = family.settings().get(CompactionSettings.MAJOR_PERIOD);
    return period > 0
        ? family.ttl() + period * (1 + family.settings().get(CompactionSettings.MAJOR_JITTER))
        : Double.POSITIVE_INFINITY;
  }

  private double meanLive(List<Timeline.Row> rows) {
    return copies()
        * rows.stream().mapToDouble(row -> row.sizes().storeBytes()).average().orElse(0);
  }

  private double[] deletedAfter(double archived) {
    double time = cleaner.tickAfter(archived + archiveTtl);
    nextDeletion = Math.min(nextDeletion, time);
    return awaitingDeletion.computeIfAbsent(time, unused -> new double[1]);
  }

  private void notePeak() {
    double used = used();
    rowPeak = Math.max(rowPeak, used);
    peakShare = Math.max(peakShare, used > 0 ? used / capacity() : 0);
    if (used >= capacity() && used > 0) {
      fullAt = Math.min(fullAt, clock.now());
    }
  }
}
