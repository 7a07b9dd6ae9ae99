package regionsim.master;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import regionsim.clock.Clock;
import regionsim.env.CostVariation;
import regionsim.region.Region;
import regionsim.region.RegionClose;
import regionsim.result.Cause;

/**
 * The closing of one or more regions, and the opening of what takes their place. It models
 * TransitRegionStateProcedure, also within SplitTableRegionProcedure and
 * MergeTableRegionsProcedure.
 */
final class TransitRegionsProcedure implements RegionProcedure {
  private final Clock clock;
  private final RegionsInTransition inTransition;
  private final Cause cause;
  private final List<Region> regions;
  private final double openTime;
  private final DoubleConsumer reopen;
  private final Set<Region> closing;
  private final List<RegionClose> closes = new ArrayList<>();
  private double offlineSince = Double.POSITIVE_INFINITY;
  private boolean broken;

  /** {@code reopen} is told when the first region went offline. They have left their servers. */
  TransitRegionsProcedure(
      Clock clock,
      RegionsInTransition inTransition,
      Cause cause,
      List<Region> regions,
      double openTime,
      DoubleConsumer reopen) {
    this.clock = clock;
    this.inTransition = inTransition;
    this.regions = new ArrayList<>(regions);
    this.cause = cause;
    this.reopen = reopen;
    this.openTime =
        CostVariation.REGION_OPEN.draw(
            openTime, regions.get(0).random("open at " + regions.get(0).opened()));
    closing = new LinkedHashSet<>(regions);
  }

  void begin(double dispatchDelay) {
    clock.send(() -> inTransition.begin(this, regions));
    for (Region region : regions) {
      RegionClose close = region.beginTransition(cause, since -> closed(region, since));
      closes.add(close);
      clock.after(
          dispatchDelay,
          () -> {
            if (closing.contains(region)) {
              close.begin();
            }
          });
    }
  }

  @Override
  public boolean tiesServers() {
    return cause != Cause.SPLIT;
  }

  /** The other regions reopen as they were. */
  @Override
  public void regionLost(Region region) {
    broken = true;
    regions.remove(region);
    closed(region, offlineSince);
  }

  private void closed(Region region, double since) {
    if (closing.remove(region)) {
      offlineSince = Math.min(offlineSince, since);
      if (closing.isEmpty()) {
        clock.after(openTime, this::finish);
      }
    }
  }

  private void finish() {
    closes.forEach(RegionClose::reopened);
    for (Region region : regions) {
      clock.send(() -> inTransition.release(region));
      region.detach();
    }
    if (broken) {
      regions.forEach(region -> region.open(region.server()));
    } else {
      reopen.accept(offlineSince);
    }
    clock.send(() -> inTransition.end(this));
  }
}
