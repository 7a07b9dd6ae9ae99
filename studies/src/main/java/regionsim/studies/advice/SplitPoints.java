package regionsim.studies.advice;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.keys.KeyRange;
import regionsim.keys.KeySource;
import regionsim.keys.RangeKeys;
import regionsim.keys.RowKey;

/**
 * The keys at which a table can usefully be split. The share of writes below such a key stays the
 * same as time passes; a key inside a run of rising keys is busy first on one side, then the other.
 */
final class SplitPoints {
  /** The fractions of the run at which a share is sampled. They are uneven, to miss any period. */
  private static final double[] MOMENTS = {0, 0.13, 0.382, 0.59, 0.854, 1 - 1e-9};

  /** How far a split key's share may move with time, as a fraction of a region's share. */
  private static final double MAX_DRIFT = 0.03;

  private final List<WriteFlow> flows;
  private final Map<WriteFlow, KeySource> later = new HashMap<>();
  private final Map<RowKey, Point> known = new HashMap<>();
  private final double total;

  /**
   * A split key.
   *
   * @param below the share of the run's writes that sorts before it
   * @param drift how far that share moves with time
   */
  record Point(RowKey key, double below, double drift) {
    static final Point START = new Point(RowKey.EMPTY, 0, 0);
  }

  SplitPoints(List<WriteFlow> flows) {
    this.flows = flows;
    total = flows.stream().mapToDouble(WriteFlow::requests).sum();
    flows.forEach(flow -> flow.later().ifPresent(keys -> later.put(flow, keys)));
  }

  /**
   * The last steady split point with at most the given share below it, with the shortest key that
   * serves. The search keeps the best key that it meets and stops once that is close enough, as
   * measuring a key is costly and many keys have the same share.
   *
   * @param region the share of one region, against which errors are judged
   */
  Point upTo(double share, double region) {
    double tolerance = BalancedSplits.TOLERANCE * region;
    Point best = Point.START;
    for (WriteFlow flow : flows) {
      double weight = flow.requests() / total;
      double low = Math.max(0, 1 - (1 - share) / weight);
      double high = Math.min(1, share / weight);
      double fraction = Math.max(low, Math.min(high, share));
      do {
        Point point = measure(flow.quantile(KeyRange.ALL, fraction));
        if (point.below() > share + tolerance) {
          high = fraction;
        } else {
          low = fraction;
          best = point.below() > best.below() ? point : best;
        }
        fraction = (low + high) / 2;
      } while ((high - low) * weight > tolerance && best.below() < share - tolerance);
    }
    return shortened(best, region);
  }

  private Point shortened(Point full, double region) {
    byte[] bytes = full.key().toBytes();
    double tolerance = BalancedSplits.TOLERANCE * region;
    Point best = Point.START;
    for (int length = 1;
        length <= bytes.length && best.below() < full.below() - tolerance;
        length++) {
      Point point = measure(RowKey.of(Arrays.copyOf(bytes, length)));
      if (point.drift() > MAX_DRIFT * region) {
        break;
      }
      best = point.below() > best.below() + 1e-12 ? point : best;
    }
    return best;
  }

  private Point measure(RowKey key) {
    return key.isEmpty() ? Point.START : known.computeIfAbsent(key, this::measured);
  }

  private Point measured(RowKey key) {
    KeyRange range = KeyRange.ALL.below(key);
    double below = 0;
    double drift = 0;
    for (WriteFlow flow : flows) {
      RangeKeys keys = flow.keys.in(range);
      double mean = keys.requests(flow.span) / flow.span.length();
      below += mean * flow.requests() / total;
      DoubleSummaryStatistics shares = new DoubleSummaryStatistics();
      RangeKeys lasting = flow.isTraced() ? flow.lasting.in(range) : keys;
      shares.accept(lasting.requests(flow.span) / flow.span.length());
      for (double moment : MOMENTS) {
        shares.accept(lasting.share(Math.floor(moment * flow.span.length())));
      }
      KeySource afterwards = later.get(flow);
      if (afterwards != null) {
        shares.accept(afterwards.in(range).share(0));
      }
      drift += (shares.getMax() - shares.getMin()) * flow.requests() / total;
    }
    return new Point(key, below, drift);
  }
}
