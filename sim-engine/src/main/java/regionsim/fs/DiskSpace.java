package regionsim.fs;

import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Supplier;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;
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

  /** One copy of the WAL files. */
  public double wals() {
    return wals;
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

  /** The projection is asked for only if the disks have not filled. */
  public Upkeep.DiskSpace result(Timeline timeline, Supplier<OptionalDouble> projection) {
    boolean filled = Double.isFinite(fullAt);
    return new Upkeep.DiskSpace(
        capacity(),
        timeline.rows().stream().mapToDouble(row -> row.sizes().diskSpace()).max().orElse(0),
        used(),
        filled ? OptionalDouble.of(fullAt) : OptionalDouble.empty(),
        filled ? OptionalDouble.empty() : projection.get());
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
