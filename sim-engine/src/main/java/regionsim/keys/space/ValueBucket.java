package regionsim.keys.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A histogram bucket: values that divide a share equally, and the weights of their rows. */
public record ValueBucket(ConsecutiveValues values, double share, RowWeights rows) {
  /** Values with more than this share are kept apart from those of other lengths. */
  private static final double NOTICEABLE = 1.0 / 16_384;

  double each() {
    return share / values.count();
  }

  /**
   * Returns buckets in key order that do not overlap. Where several do, as numbers of different
   * lengths will, the finest stands for them all and takes their shares.
   */
  static List<ValueBucket> flatten(List<ValueBucket> overlapping) {
    record Start(String key, ValueBucket bucket) {}
    List<Start> starts = new ArrayList<>();
    List<String> knots = new ArrayList<>();
    for (ValueBucket bucket : separateHeavyValues(overlapping)) {
      starts.add(new Start(bucket.values.value(0), bucket));
      knots.add(bucket.values.value(0));
      knots.add(bucket.values.value(bucket.values.count() - 1).concat("\0"));
    }
    starts.sort(Comparator.comparing(Start::key));
    Collections.sort(knots);
    List<ValueBucket> flat = new ArrayList<>();
    List<ValueBucket> open = new ArrayList<>();
    int next = 0;
    for (int i = 1; i < knots.size(); i++) {
      while (next < starts.size() && starts.get(next).key.compareTo(knots.get(i)) < 0) {
        open.add(starts.get(next++).bucket);
      }
      if (!knots.get(i).equals(knots.get(i - 1))) {
        open = takeBelow(knots.get(i), open, flat);
      }
    }
    return flat;
  }

  /** Moves what lies below the knot into one flat bucket, and returns what is left. */
  private static List<ValueBucket> takeBelow(
      String knot, List<ValueBucket> open, List<ValueBucket> flat) {
    List<ValueBucket> left = new ArrayList<>();
    List<ValueBucket> taken = new ArrayList<>();
    for (ValueBucket bucket : open) {
      long rank = bucket.values.rank(knot);
      if (rank > 0) {
        taken.add(bucket.slice(0, rank));
      }
      if (rank < bucket.values.count()) {
        left.add(bucket.slice(rank, bucket.values.count()));
      }
    }
    if (taken.size() == 1) {
      flat.add(taken.get(0));
    } else if (taken.size() > 1) {
      RowWeights.Builder rows = new RowWeights.Builder();
      ConsecutiveValues finest = taken.get(0).values;
      double share = 0;
      for (ValueBucket bucket : taken) {
        finest = bucket.values.count() > finest.count() ? bucket.values : finest;
        share += bucket.share;
        rows.add(bucket.share, bucket.rows);
      }
      flat.add(new ValueBucket(finest, share, rows.build()));
    }
    return left;
  }

  private static List<ValueBucket> separateHeavyValues(List<ValueBucket> buckets) {
    int width = buckets.isEmpty() ? 0 : buckets.get(0).values.width();
    if (buckets.stream().allMatch(bucket -> bucket.values.width() == width)) {
      return buckets;
    }
    List<ValueBucket> separate = new ArrayList<>();
    for (ValueBucket bucket : buckets) {
      long step = bucket.each() > NOTICEABLE ? 1 : bucket.values.count();
      for (long i = 0; i < bucket.values.count(); i += step) {
        separate.add(bucket.slice(i, i + step));
      }
    }
    return separate;
  }

  private ValueBucket slice(long from, long to) {
    return new ValueBucket(values.slice(from, to), each() * (to - from), rows);
  }
}
