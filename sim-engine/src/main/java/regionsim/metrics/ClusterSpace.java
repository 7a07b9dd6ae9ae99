package regionsim.metrics;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import regionsim.clock.Samples;
import regionsim.env.Environment;
import regionsim.master.ServerManager;
import regionsim.regionserver.RegionServer;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;

/** The space that HBase takes on the cluster's disks, over which HDFS spreads all copies evenly. */
public final class ClusterSpace {
  private final ServerManager servers;
  private final double capacityOfOne;
  private double used;
  private double peak;
  private double peakShare;
  private double notedAt;
  private double fullAt = Double.POSITIVE_INFINITY;

  public ClusterSpace(Environment env, ServerManager servers) {
    this.servers = servers;
    capacityOfOne = env.hardware().capacity();
    noteNow(0);
  }

  int copies() {
    return servers.copies();
  }

  double capacity() {
    return servers.running().size() * capacityOfOne;
  }

  /** One copy of the WAL files. */
  double wals() {
    return servers.all().stream().mapToDouble(server -> server.space.wals()).sum();
  }

  static void sample(RegionServer server, Samples out) {
    out.add(server.space.takePeak());
    out.add(server.space.used());
  }

  /** The servers' peaks add up, since one cleaner deletes the files of all. */
  void combine(double time, List<Samples> in) {
    double most = 0;
    double now = 0;
    for (Samples server : in) {
      most += server.take();
      now += server.take();
    }
    most *= copies();
    if (most >= capacity() && most > 0) {
      double part = used < capacity() ? (capacity() - used) / (most - used) : 0;
      fullAt = Math.min(fullAt, notedAt + part * (time - notedAt));
    }
    peak = Math.max(peak, most);
    peakShare = Math.max(peakShare, most > 0 ? most / capacity() : 0);
    used = copies() * now;
    notedAt = time;
  }

  /** Reads the servers, which all stand at this time. */
  void noteNow(double time) {
    Samples all = new Samples();
    servers.all().forEach(server -> sample(server, all));
    combine(time, Collections.nCopies(servers.all().size(), all));
  }

  /** The most space that was in use since the last call. */
  double takePeak() {
    double most = peak;
    peak = used;
    return most;
  }

  /** The largest share in use since the last call, of the capacity as it was at the time. */
  double takePeakShare() {
    double most = peakShare;
    peakShare = used / capacity();
    return most;
  }

  /** The projection is asked for only if the disks have not filled. */
  public Upkeep.DiskSpace result(Timeline timeline, Supplier<OptionalDouble> projection) {
    boolean filled = Double.isFinite(fullAt);
    return new Upkeep.DiskSpace(
        capacity(),
        timeline.rows().stream().mapToDouble(row -> row.sizes().diskSpace()).max().orElse(0),
        used,
        filled ? OptionalDouble.of(fullAt) : OptionalDouble.empty(),
        filled ? OptionalDouble.empty() : projection.get());
  }
}
