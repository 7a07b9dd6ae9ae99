package regionsim.master;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import regionsim.env.Environment;
import regionsim.observe.RecordedChain;
import regionsim.region.Region;
import regionsim.regionserver.RegionServer;
import regionsim.result.Link;
import regionsim.result.Upkeep;
import regionsim.scenario.Hardware;
import regionsim.settings.MasterSettings;

/**
 * One server's death and the recovery of its regions: the master notices, the other servers split
 * its WALs, and then they open the regions, each replaying and flushing its edits first. It models
 * HBase's ServerCrashProcedure. The server's DataNode dies with it.
 */
public final class ServerCrashProcedure implements RegionProcedure {
  /**
   * On HDFS the WAL that was open must be taken from the dead writer, and HBase waits this long.
   */
  private static final double LEASE_RECOVERY = 4;

  private final RecordedChain chain;

  private final Environment env;

  private final ServerManager servers;
  private final AssignmentManager assignments;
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

  ServerCrashProcedure(
      Environment env, ServerManager servers, AssignmentManager assignments, RegionServer server) {

    this.env = env;

    this.servers = servers;
    this.assignments = assignments;
    this.server = server;
    time = env.now();
    regions = List.copyOf(server.regions().all());
    offline = new HashSet<>(regions);
    walBytes = server.wal().liveBytes();
    walFiles = server.wal().liveFiles();
    chain = new RecordedChain(env.clock());
    stage = chain.begin(Link.Kind.DETECTION, regions.size(), Double.NaN);
  }

  void begin(double detection) {
    BlockRecovery.schedule(env, servers, server);
    servers.stop(server);
    server.crash(chain);
    assignments.inTransition.begin(this, regions);
    env.clock().after(detection, this::splitWals);
  }

  @Override
  public void regionLost(Region region) {
    offline.remove(region);
    finishIfDone();
  }

  @Override
  public boolean tiesServers() {
    return true;
  }

  public Upkeep.Crash result() {
    return new Upkeep.Crash(
        server.name(),
        time,
        regions.size(),
        walBytes,
        detectedAt - time,
        splitAt - detectedAt,
        recoveredAt - splitAt);
  }

  /**
   * WALSplitter runs one task for each file, which reads it whole and writes each region's
   * unflushed edits apart.
   */
  private void splitWals() {
    detectedAt = env.now();
    nextStage(Link.Kind.WAL_SPLITTING, walBytes);
    Hardware hardware = env.hardware();
    double rounds =
        Math.ceil(
            (double) walFiles / (env.get(MasterSettings.WAL_SPLITTERS) * servers.running().size()));
    double task =
        assignments.dispatchDelay
            + hardware.fileCommit()
            + walBytes / (double) walFiles / hardware.compaction();
    double seconds = (server.fileSystem().copies() > 1 ? LEASE_RECOVERY : 0) + rounds * task;
    if (walBytes > 0) {
      BlockRecovery.load(env, servers, server.location, walBytes, seconds);
    }
    env.clock().after(seconds, this::assign);
  }

  private void assign() {
    splitAt = env.now();
    nextStage(Link.Kind.REOPENING, regions.size());
    RegionServer first = servers.any();
    for (int i = 0; i < regions.size(); i++) {
      Region region = regions.get(i);
      RegionServer host = servers.after(first, i);
      region.detach();
      region.attach(host);
      host.opener.request(region, assignments.openTime, () -> opened(region));
    }
    finishIfDone();
  }

  private void nextStage(Link.Kind kind, double value) {
    stage.end();
    stage = chain.begin(kind, value, Double.NaN);
  }

  private void opened(Region region) {
    assignments.inTransition.release(region);
    offline.remove(region);
    finishIfDone();
  }

  private void finishIfDone() {
    if (offline.isEmpty() && Double.isNaN(recoveredAt)) {
      recoveredAt = env.now();
      stage.end();
      server.journal().crashed(time, server.location);
      assignments.inTransition.end(this);
    }
  }
}
