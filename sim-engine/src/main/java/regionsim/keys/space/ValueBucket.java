package regionsim.keys.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Values that share some of the requests evenly, and the rows behind them. */
public record ValueBucket(ConsecutiveValues values, double share, RowWeights rows) {
  /** Values with more than this share are kept apart from those of other lengths. */
  private static final double NOTICEABLE = 1.0 / 16_384;

  double each() {
    return share / values.count();
  }

  /**
   * Bands in key order that do not overlap. Where several do, as numbers of different lengths will,
   * the finest stands for them all and takes their shares.
   */
  static List<ValueBucket> flatten(List<ValueBucket> overlapping) {
    record Start(String key, ValueBucket band) {}
    List<Start> starts = new ArrayList<>();
    List<String> knots = new ArrayList<>();
    for (ValueBucket band : separateHeavyValues(overlapping)) {
      starts.add(new Start(band.values.value(0), band));
      knots.add(band.values.value(0));
      knots.add(band.values.value(band.values.count() - 1).concat("\0"));
    }
    starts.sort(Comparator.comparing(Start::key));
    Collections.sort(knots);
    List<ValueBucket> flat = new ArrayList<>();
    List<ValueBucket> open = new ArrayList<>();
    int next = 0;
    for (int i = 1; i < knots.size(); i++) {
      while (next < starts.size() && starts.get(next).key.compareTo(knots.get(i)) < 0) {
        open.add(starts.get(next++).band);
      }
      if (!knots.get(i).equals(knots.get(i - 1))) {
        open = takeBelow(knots.get(i), open, flat);
      }
    }
    return flat;
  }

  /** Moves what lies below the knot into one flat band, and returns what is left. */
  private static List<ValueBucket> takeBelow(
      String knot, List<ValueBucket> open, List<ValueBucket> flat) {
    List<ValueBucket> left = new ArrayList<>();
    List<ValueBucket> taken = new ArrayList<>();
    for (ValueBucket band : open) {
      long rank = band.values.rank(knot);
      if (rank > 0) {
        taken.add(band.slice(0, rank));
      }
      if (rank < band.values.count()) {
        left.add(band.slice(rank, band.values.count()));
      }
    }
    if (taken.size() == 1) {
      flat.add(taken.get(0));
    } else if (taken.size() > 1) {
      RowWeights.Builder rows = new RowWeights.Builder();
      ConsecutiveValues finest = taken.get(0).values;
      double share = 0;
      for (ValueBucket band : taken) {
        finest = band.values.count() > finest.count() ? band.values : finest;
        share += band.share;
        rows.add(band.share, band.rows);
      }
      flat.add(new ValueBucket(finest, share, rows.build()));
    }
    return left;
  }

  private static List<ValueBucket> separateHeavyValues(List<ValueBucket> bands) {
    int width = bands.isEmpty() ? 0 : bands.get(0).values.width();
    if (bands.stream().allMatch(band -> band.values.width() == width)) {
      return bands;
    }
    List<ValueBucket> separate = new ArrayList<>();
    for (ValueBucket band : bands) {
      long step = band.each() > NOTICEABLE ? 1 : band.values.count();
      for (long i = 0; i < band.values.count(); i += step) {
        separate.add(band.slice(i, i + step));
      }
    }
    return separate;
  }

  private ValueBucket slice(long from, long to) {
    return new ValueBucket(values.slice(from, to), each() * (to - from), rows);
  }
}
