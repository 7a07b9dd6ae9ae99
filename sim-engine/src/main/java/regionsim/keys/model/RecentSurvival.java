package regionsim.keys.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import regionsim.keys.space.Overwrites;
import regionsim.keys.space.RowWeights;

/** What survives of a span of writes whose key has a {@code latest} field. */
final class RecentSurvival {
  /** A changing rate is read at so many moments, and at as many requests. */
  private static final int PROBES = 24;

  private final RecentRows recent;
  private final double start;
  private final double end;
  private final double intervals;
  private final double added;
  private final double accepted;
  private final int versions;
  private final List<Level> levels = new ArrayList<>();

  /** A share of the requests, which come at a rate that would give an interval so many. */
  private record Level(double share, double requests) {}

  /** {@code intervals} is how many values the key's other rising parts take in the span. */
  RecentSurvival(
      RecentRows recent,
      double start,
      double end,
      double intervals,
      double accepted,
      int versions) {
    this.recent = recent;
    this.start = start;
    this.end = end;
    this.intervals = intervals;
    this.accepted = accepted;
    this.versions = versions;
    added = recent.added(start, end) / intervals;
    if (!RowRepeats.isSteady(recent.schedule, start, end)) {
      findLevels();
    }
    if (levels.isEmpty()) {
      levels.add(new Level(1, (end - start) / intervals));
    }
  }

  /** Requests of other lags reach the same rows at other times in the span. */
  DoubleUnaryOperator kept(double from, double to, int lag) {
    RowWeights rows =
        intervals > 1 || (from <= start && to >= end)
            ? recent.rows(added, lag)
            : recent.rows(added, lag, recent.added(to, end), recent.added(from, end));
    if (!recent.folds()) {
      return weight -> kept(rows, weight, versions);
    }
    return weight -> {
      double touched =
          (end - start) / intervals * accepted * weight * kept(recent.allRuns(added), weight, 1);
      double apart = touched > 1 ? recent.rowsOf(touched, added) / touched : 1;
      return Math.min(kept(rows, weight, versions), versions * apart * kept(rows, weight, 1));
    };
  }

  private double kept(RowWeights rows, double weight, int most) {
    double kept = 0;
    for (Level level : levels) {
      Overwrites overwrites = new Overwrites(level.requests, accepted, most);
      kept += level.share * rows.mean(own -> overwrites.applyAsDouble(own * weight));
    }
    return kept;
  }

  /**
   * A row is written at the rate of the time when it is new. Rates within a factor of two share a
   * level. Half of the probes go by time and half by request, to find both nights and bursts.
   */
  private void findLevels() {
    RequestSchedule schedule = recent.schedule;
    double first = schedule.seconds(start);
    double seconds = schedule.seconds(end) - first;
    double length = seconds / (PROBES * PROBES);
    Map<Integer, double[]> byOctave = new TreeMap<>();
    double total = 0;
    for (int i = 0; i < 2 * PROBES && length > 0; i++) {
      double place = RowRepeats.place(i, 2 * PROBES);
      double time =
          Math.min(
              first + seconds - length,
              i % 2 == 0
                  ? first + place * seconds
                  : schedule.seconds(start + place * (end - start)));
      double due =
          schedule.dueBefore().applyAsDouble(time + length)
              - schedule.dueBefore().applyAsDouble(time);
      double factor = due / length * seconds / (end - start);
      if (factor > 0) {
        double[] sums = byOctave.computeIfAbsent(Math.getExponent(factor), unused -> new double[2]);
        sums[0] += factor / (1 + factor);
        sums[1] += 1 / (1 + factor);
        total += factor / (1 + factor);
      }
    }
    // Rows that stay within reach for the whole span meet its mean rate.
    double passing = intervals > 1 ? 1 : recent.renewed(added);
    for (double[] sums : byOctave.values()) {
      double factor = 1 + (sums[0] / sums[1] - 1) * passing;
      levels.add(new Level(sums[0] / total, factor * (end - start) / intervals));
    }
  }
}
