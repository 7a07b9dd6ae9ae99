package regionsim.validation.probe;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.regionserver.FlushRequester;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.regionserver.HRegionServer;
import org.apache.hadoop.hbase.shaded.protobuf.generated.RegionServerStatusProtos.RegionServerStartupResponse;
import org.jspecify.annotations.Nullable;

/** A stock RegionServer that tells the {@link Probe} what coprocessors cannot see, and can die. */
public final class ProbedServer extends HRegionServer {
  private final Probe probe = Probe.current();
  private final String label;
  private volatile @Nullable Thread mainLoop;
  private volatile double missedAt = Double.NEGATIVE_INFINITY;

  public ProbedServer(Configuration conf) throws IOException {
    super(conf);
    label = probe.register(this);
  }

  String label() {
    return label;
  }

  /** Stops serving at once and flushes nothing. The master learns of it after the given time. */
  public void crash(double detection) {
    missedAt = probe.clock.now() + detection;
    probe.crashed(label);
    getRpcServer().stop();
    kill();
  }

  /** Holds a dead server's main loop, which on its way out would delete the server's znode. */
  @Override
  public boolean isStopped() {
    if (Thread.currentThread().equals(mainLoop)) {
      probe.clock.sleepUntil(missedAt);
    }
    return super.isStopped();
  }

  @Override
  protected void handleReportForDutyResponse(RegionServerStartupResponse response)
      throws IOException {
    super.handleReportForDutyResponse(response);
    mainLoop = Thread.currentThread();
    probe.clock.serverStarted();
  }

  @Override
  public void addRegion(HRegion region) {
    super.addRegion(region);
    probe.online(region.getRegionInfo().getEncodedName());
  }

  @Override
  public @Nullable FlushRequester getFlushRequester() {
    FlushRequester flusher = super.getFlushRequester();
    return flusher == null ? null : new LabellingFlushRequester(flusher);
  }
}
