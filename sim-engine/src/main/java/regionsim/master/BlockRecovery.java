package regionsim.master;

import java.util.List;
import regionsim.env.Environment;
import regionsim.observe.Location;
import regionsim.observe.Origin;
import regionsim.regionserver.RegionServer;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.scenario.Hardware;

/**
 * HDFS's copying of the blocks that a dead DataNode held, as the NameNode's RedundancyMonitor
 * orders it at its default settings. Every running server reads, sends, receives and writes an
 * equal part.
 */
final class BlockRecovery {
  /** Twice dfs.namenode.heartbeat.recheck-interval and ten heartbeats. */
  private static final double DECLARED_DEAD = 630;

  /** Two blocks for each DataNode at each tick of 3 s. */
  private static final double ORDERED_BYTES_A_SECOND = 2 * (128 << 20) / 3.0;

  /** Copies share drives and links with everything else, so they get at most this much of them. */
  private static final double MOST_SHARE = 0.25;

  private BlockRecovery() {}

  /** To be called while the server still counts as running. */
  static void schedule(Environment env, ServerManager servers, RegionServer dead) {
    int copies = dead.fileSystem().copies();
    int count = servers.running().size();
    // Without a server that lacks a block, there is nowhere to copy it to.
    if (copies > 1 && count > copies) {
      double stored =
          servers.all().stream().mapToDouble(each -> each.regions().fileCounts.bytes()).sum();
      double lost = stored * copies / count;
      Hardware hardware = env.hardware();
      double rate =
          Math.min(
              ORDERED_BYTES_A_SECOND, MOST_SHARE * Math.min(hardware.disk(), hardware.network()));
      env.clock()
          .after(
              DECLARED_DEAD,
              () ->
                  load(env, servers, dead.location, lost, lost / servers.running().size() / rate));
    }
  }

  /** Has the running servers copy so many bytes of a dead one in so many seconds. */
  static void load(
      Environment env, ServerManager servers, Location dead, double bytes, double seconds) {
    if (bytes > 0) {
      Link link = new Link(Link.Kind.COPYING, env.now(), seconds, bytes, Double.NaN);
      Origin origin = dead.origin(Cause.RECOVERY, env.now(), () -> List.of(link));
      double rate = bytes / seconds / servers.running().size();
      servers.running().forEach(server -> server.disk.foreign.copy(rate, seconds, origin));
    }
  }
}
