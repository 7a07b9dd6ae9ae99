package regionsim.keys.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.keys.space.Rows;

/** How requests that favour the newest rows spread over them while new ones are added. */
final class RecentRows {
  /** Points at which the age of a row is sampled. */
  private static final int AGES = 8;

  private final Clock.Newest newest;
  private final Timeline timeline;
  private final List<Stratum> lags;
  private final Map<Long, Rows> byAdded = new HashMap<>();

  /** There is a single lag if no part of the key follows the newest row. */
  RecentRows(Clock.Newest newest, Timeline timeline, List<Stratum> lags) {
    this.newest = newest;
    this.timeline = timeline;
    this.lags = lags;
  }

  /** How many rows are added between two ordinals. */
  double added(double from, double to) {
    return newest.perSecond() * (timeline.seconds(to) - timeline.seconds(from));
  }

  /**
   * The rows of a period in which so many are added, for the requests of one lag after which from
   * {@code fewest} to {@code most} are still to come.
   */
  Rows rows(double added, int lag, double fewest, double most) {
    long whole = Math.max(1, Math.round(added));
    if (lags.size() == 1) {
      // Rounded to seven bits, so that a few answers serve a whole run.
      long unit = Math.max(1, Long.highestOneBit(whole) >> 6);
      return byAdded.computeIfAbsent((whole + unit / 2) / unit * unit, this::all);
    }
    Rows.Builder rows = new Rows.Builder();
    for (int i = 0; i < AGES; i++) {
      long age = Math.min(whole - 1, (long) (fewest + (most - fewest) * (i + 0.5) / AGES));
      rows.add(1, weight(lags.get(lag).middle() + Math.max(0, age), whole));
    }
    return rows.build();
  }

  private Rows all(long added) {
    Rows.Builder rows = new Rows.Builder();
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

  /** A row that ends at some rank has had each of the {@code added} ranks before it in turn. */
  private double weight(long rank, long added) {
    ZipfDomain ranks = newest.ranks();
    return ranks.share(Math.max(0, rank - added + 1), Math.min(ranks.last(), rank))
        / (double) added;
  }
}
