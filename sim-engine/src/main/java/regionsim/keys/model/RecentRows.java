package regionsim.keys.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleBinaryOperator;
import regionsim.keys.space.RowWeights;

/** How requests that favour the newest rows spread over them while new ones are added. */
final class RecentRows {
  /** Points at which the age of a row is sampled. */
  private static final int AGES = 8;

  private record Period(long added, double fewest, double most) {}

  private final RisingVariable.Newest newest;
  final RequestSchedule schedule;
  private final List<Stratum> lags;
  private final double run;
  private final DoubleBinaryOperator folded;

  private final Map<Long, RowWeights> byAdded = new ConcurrentHashMap<>();
  private final Map<Long, RowWeights[]> throughout = new HashMap<>();
  private final Period[] lastPeriods;
  private final RowWeights[] lastRows;

  /**
   * @param lags a single one if no part of the key follows the newest row
   * @param run how many neighbours the key cannot tell apart
   * @param folded how many rows a remainder or a narrow hash makes of so many such runs that are
   *     written, among so many that could be
   */
  RecentRows(
      RisingVariable.Newest newest,
      RequestSchedule schedule,
      List<Stratum> lags,
      double run,
      DoubleBinaryOperator folded) {
    this.run = Math.max(1, run);
    this.folded = folded;
    this.newest = newest;
    this.schedule = schedule;
    this.lags = lags;
    lastPeriods = new Period[lags.size()];
    lastRows = new RowWeights[lags.size()];
  }

  /** Whether the key tells all values apart. */
  boolean showsAll() {
    return run == 1 && !folds();
  }

  /** The rows that two parts of one key make of the field. */
  RecentRows and(RecentRows other) {
    RecentRows fine = run <= other.run ? this : other;
    RecentRows coarse = run <= other.run ? other : this;
    double ratio = fine.run / coarse.run;
    return new RecentRows(
        newest,
        schedule,
        lags,
        fine.run,
        (touched, reach) ->
            Math.min(
                touched,
                fine.folded.applyAsDouble(touched, reach)
                    * Math.max(1, coarse.folded.applyAsDouble(touched * ratio, reach * ratio))));
  }

  /** The share of the rows that can be reached at one time that are new after so many are added. */
  double renewed(double added) {
    return Math.min(1, added / newest.ranks().count());
  }

  /** How many rows are added between two ordinals. */
  double added(double from, double to) {
    return newest.perSecond() * (schedule.seconds(to) - schedule.seconds(from));
  }

  /**
   * The row weights of a period in which {@code added} rows are added. They hold for the requests
   * of one lag, after which between {@code fewest} and {@code most} rows are still to be added.
   */
  synchronized RowWeights rows(double added, int lag, double fewest, double most) {
    long whole = Math.max(1, Math.round(added));
    if (lags.size() == 1) {
      return allRuns(added);
    }
    // The same span is asked about again and again, as when a file is fitted to a length.
    Period period = new Period(whole, fewest, most);
    if (!period.equals(lastPeriods[lag])) {
      lastPeriods[lag] = period;
      lastRows[lag] = inRuns(sampled(whole, lag, fewest, most));
    }
    return lastRows[lag];
  }

  /** The same for requests that come all through the period. */
  synchronized RowWeights rows(double added, int lag) {
    if (lags.size() == 1) {
      return allRuns(added);
    }
    long whole = rounded(Math.max(1, Math.round(added)));
    RowWeights[] byLag = throughout.computeIfAbsent(whole, unused -> new RowWeights[lags.size()]);
    if (byLag[lag] == null) {
      byLag[lag] = inRuns(sampled(whole, lag, 0, (double) whole));
    }
    return byLag[lag];
  }

  /** Rounds to seven bits, so that a few answers serve a whole run. */
  private static long rounded(long count) {
    long unit = Math.max(1, Long.highestOneBit(count) >> 6);
    return (count + unit / 2) / unit * unit;
  }

  /** Whether a remainder or a narrow hash can give distant values one row. */
  boolean folds() {
    double many = (double) Long.MAX_VALUE;
    return folded.applyAsDouble(many, many) < many;
  }

  /** How many rows so many written runs have, in a period in which so many values are added. */
  double rowsOf(double touched, double added) {
    return folded.applyAsDouble(touched, allRuns(added).mean(own -> 1 / own));
  }

  /** The weights of all runs in such a period, whatever the lag. */
  RowWeights allRuns(double added) {
    return byAdded.computeIfAbsent(
        rounded(Math.max(1, Math.round(added))), count -> inRuns(all(count)));
  }

  private RowWeights inRuns(RowWeights values) {
    return run == 1 ? values : values.times(RowWeights.even(run));
  }

  private RowWeights sampled(long whole, int lag, double fewest, double most) {
    RowWeights.Builder rows = new RowWeights.Builder();
    long previous = -1;
    double weight = 0;
    for (int i = 0; i < AGES; i++) {
      long age = Math.min(whole - 1, (long) (fewest + (most - fewest) * (i + 0.5) / AGES));
      long rank = lags.get(lag).middle() + Math.max(0, age);
      weight = rank == previous ? weight : weight(rank, whole);
      previous = rank;
      rows.add(1, weight);
    }
    return rows.build();
  }

  private RowWeights all(long added) {
    RowWeights.Builder rows = new RowWeights.Builder();
    long end = newest.ranks().last() + added;
    long low = 0;
    while (low < end) {
      long limit = low < added ? added : end;
      long width = Math.min(limit - low, 1 + (low < added ? low : low - added) / 8);
      double weight = weight(low + width / 2, added);
      rows.add(weight * (double) width, weight);
      low += width;
    }
    return rows.build();
  }

  /** A row's weight: its mean share over the {@code added} ranks that lead to its final one. */
  private double weight(long rank, long added) {
    ZipfDomain ranks = newest.ranks();
    return ranks.share(Math.max(0, rank - added + 1), Math.min(ranks.last(), rank))
        / (double) added;
  }
}
