package regionsim.ipc;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import regionsim.client.Callers;
import regionsim.client.RequestSource;
import regionsim.clock.Clock;
import regionsim.clock.Meter;

/**
 * The load meter of one table on one server. Each of its regions accepts a fixed number of writes
 * for each unit of the meter, so when all their rates change together, only the meter's pace does.
 */
public final class TableMeter {
  /** Beyond this range of paces the regions' rates are restated, to keep the meter precise. */
  private static final double PACE_RANGE = 1024;

  public final Meter meter;
  final RpcServer server;
  final Clock clock;

  private final CallQueue[] queues;
  private final Set<RegionTraffic> regions = new LinkedHashSet<>();

  TableMeter(Clock clock, RpcServer server, List<RequestSource> writers) {
    this.clock = clock;
    this.server = server;
    queues = writers.stream().map(server::queue).toArray(CallQueue[]::new);
    meter = new Meter(clock);
  }

  /** A source's callers, on this server's clock. */
  public Callers callers(RequestSource source) {
    return server.queue(source).callers;
  }

  void add(RegionTraffic region) {
    regions.add(region);
  }

  void remove(RegionTraffic region) {
    regions.remove(region);
  }

  /**
   * Finds one pace that gives every writer its rate, or else restates the rate of every region.
   * Returns whether the pace has changed by more than rounding.
   */
  boolean setPace(boolean walGrows) {
    double before = meter.rate();
    double pace = Double.NaN;
    boolean common = true;
    boolean retrying = false;
    for (CallQueue queue : queues) {
      retrying |= server.retrying.accepted(queue) > 0;
      if (queue.share() > 0 && (queue.accepted() > 0 || queue.perLoad() > 0)) {
        double needed = queue.accepted() / (queue.share() * queue.perLoad());
        common &= Double.isNaN(pace) || Math.abs(needed - pace) <= 1e-9 * Math.min(needed, pace);
        pace = needed;
      }
    }
    pace = Double.isNaN(pace) ? 1 : pace;
    // Regions that stop while the WAL goes on must know it, as they pin no further files.
    if (common
        && (pace == 0 ? !retrying && !walGrows : pace > 1 / PACE_RANGE && pace < PACE_RANGE)) {
      meter.setRate(pace);
    } else {
      restate();
    }
    return Math.abs(meter.rate() - before) > 1e-12 * before;
  }

  private void restate() {
    meter.setRate(1);
    clock.spend(regions.size());
    for (CallQueue queue : queues) {
      queue.restatePerLoad();
    }
    regions.forEach(RegionTraffic::ratesChanged);
  }
}
