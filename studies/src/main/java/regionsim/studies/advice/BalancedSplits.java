package regionsim.studies.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.keys.RowKey;
import regionsim.studies.advice.SplitPoints.Point;

/** Chooses split keys that give regions equal shares of the writes, as far as the keys allow. */
final class BalancedSplits {
  /** The error that a split may have, as a fraction of a region's share. */
  static final double TOLERANCE = 0.004;

  private final SplitPoints points;
  private final boolean rises;

  BalancedSplits(List<WriteFlow> flows) {
    points = new SplitPoints(flows);
    rises = flows.stream().allMatch(WriteFlow::rises);
  }

  /** The keys for at most this many regions; none if no split can spread the writes of a moment. */
  List<RowKey> splits(int regions) {
    List<RowKey> splits = new ArrayList<>();
    Point last = Point.START;
    for (int left = regions; left > 1 && !rises; left--) {
      Optional<Point> next = next(last, (1 - last.below()) / left);
      if (next.isEmpty()) {
        break;
      }
      last = next.get();
      splits.add(last.key());
    }
    return splits;
  }

  /** The split point that comes nearest to giving the next region its share. */
  private Optional<Point> next(Point last, double region) {
    double tolerance = TOLERANCE * region;
    double target = last.below() + region;
    // Aiming a little high finds a round key that lies just on the target.
    Point under = points.upTo(target + tolerance / 2, region);
    double gap = target - under.below();
    if (gap <= 2 * tolerance) {
      return Optional.of(under);
    }
    // The target lies within a bucket or a hot row, which goes whole to one side.
    boolean usable = under.below() > last.below() + tolerance;
    double low = target;
    double floor = Math.max(under.below(), last.below()) + tolerance;
    Point over = points.upTo(usable ? Math.min(1, target + gap) : 1, region);
    if (over.below() <= floor) {
      return usable ? Optional.of(under) : Optional.empty();
    }
    while (over.below() - low > 2 * tolerance) {
      double middle = (low + over.below()) / 2;
      Point point = points.upTo(middle, region);
      if (point.below() > floor && point.below() < over.below()) {
        over = point;
      } else {
        low = middle;
      }
    }
    return Optional.of(over);
  }
}
