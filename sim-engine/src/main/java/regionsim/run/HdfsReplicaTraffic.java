package regionsim.run;

import java.util.List;
import regionsim.fs.DiskTraffic;
import regionsim.observe.Origin;
import regionsim.regionserver.RegionServer;

/**
 * Spreads the copies of what each server wrote in one window evenly over the others, in the next.
 * HDFS's write pipelines would send them at once, to DataNodes chosen at random.
 */
final class HdfsReplicaTraffic {
  private HdfsReplicaTraffic() {}

  /** {@code disks} are by the servers' indexes. */
  static void spread(List<RegionServer> running, DiskTraffic.Window[] disks, int copies) {
    // The share of one server's writes that lands on each other server.
    double share = (copies - 1.0) / Math.max(1, running.size() - 1);
    double wal = 0;
    double files = 0;
    double most = 0;
    Origin heaviest = null;
    for (RegionServer server : running) {
      DiskTraffic.Window own = disks[server.index()];
      wal += own.walRate();
      files += own.writtenRate();
      heaviest = own.writtenRate() > most ? own.heaviest() : heaviest;
      most = Math.max(most, own.writtenRate());
    }
    for (RegionServer server : running) {
      DiskTraffic.Window own = disks[server.index()];
      server.disk.setReplicas(
          share * (wal - own.walRate()), share * (files - own.writtenRate()), heaviest);
      server.rpc.replicasChanged();
    }
  }
}
