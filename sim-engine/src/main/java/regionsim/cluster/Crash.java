package regionsim.cluster;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import regionsim.observe.RecordedChain;
import regionsim.result.Link;
import regionsim.result.Upkeep;
import regionsim.scenario.Hardware;
import regionsim.settings.MasterSettings;

/**
 * One server's death and the recovery of its regions: the master notices, the other servers split
 * its WALs, and then they open the regions, each replaying and flushing its edits first.
 */
final class Crash {
  /**
   * On HDFS the WAL that was open must be taken from the dead writer, and HBase waits this long.
   */
  private static final double LEASE_RECOVERY = 4;

  final RecordedChain trail;

  private final Context context;
  private final Fleet fleet;
  private final Master master;
  private final RegionServer server;
  private final double time;
  private final List<Region> regions;
  private final Set<Region> offline;
  private final double walBytes;
  private final long walFiles;
  private RecordedChain.Step stage;
  private double detectedAt = Double.NaN;
  private double splitAt = Double.NaN;
  private double recoveredAt = Double.NaN;

  Crash(Context context, Fleet fleet, Master master, RegionServer server) {
    this.context = context;
    this.fleet = fleet;
    this.master = master;
    this.server = server;
    time = context.now();
    regions = List.copyOf(server.regions);
    offline = new HashSet<>(regions);
    walBytes = server.wal.liveBytes();
    walFiles = server.wal.liveFiles();
    trail = new RecordedChain(context.clock());
    stage = trail.begin(Link.Kind.DETECTION, regions.size(), Double.NaN);
  }

  void begin(double detection) {
    fleet.stop(server);
    server.crash(this);
    master.transitionBegan();
    context.clock().after(detection, this::splitWals);
  }

  /** A region that was reopening on a server that crashed too is now that crash's to recover. */
  void handOver(Region region) {
    opened(region);
  }

  Upkeep.Crash result() {
    return new Upkeep.Crash(
        server.name,
        time,
        regions.size(),
        walBytes,
        detectedAt - time,
        splitAt - detectedAt,
        recoveredAt - splitAt);
  }

  /**
   * One task for each file, which reads it whole and writes each region's unflushed edits apart.
   */
  private void splitWals() {
    detectedAt = context.now();
    nextStage(Link.Kind.WAL_SPLITTING, walBytes);
    Hardware hardware = context.hardware();
    double rounds =
        Math.ceil(
            (double) walFiles / (context.get(MasterSettings.WAL_SPLITTERS) * fleet.running.size()));
    double task =
        master.dispatchDelay
            + hardware.fileCommit()
            + walBytes / (double) walFiles / hardware.compaction();
    context
        .clock()
        .after((context.space().copies() > 1 ? LEASE_RECOVERY : 0) + rounds * task, this::assign);
  }

  private void assign() {
    splitAt = context.now();
    nextStage(Link.Kind.REOPENING, regions.size());
    RegionServer first = fleet.any();
    for (int i = 0; i < regions.size(); i++) {
      Region region = regions.get(i);
      RegionServer host = fleet.after(first, i);
      region.recoverOn(host);
      host.opener.request(region, master.openTime, () -> opened(region));
    }
    finishIfDone();
  }

  private void nextStage(Link.Kind kind, double value) {
    stage.end();
    stage = trail.begin(kind, value, Double.NaN);
  }

  private void opened(Region region) {
    offline.remove(region);
    finishIfDone();
  }

  private void finishIfDone() {
    if (offline.isEmpty() && Double.isNaN(recoveredAt)) {
      recoveredAt = context.now();
      stage.end();
      context.journal().crashed(time, server.place);
      master.transitionEnded();
    }
  }
}
