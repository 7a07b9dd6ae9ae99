package regionsim.reports.keys;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import regionsim.keys.RowKey;
import regionsim.reports.findings.Fact;
import regionsim.studies.advice.Shares;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Regions' shares in words and rows. */
final class ShareText {
  private static final int KEY_LENGTH = 60;
  private static final int IDLE_NAMED = 5;

  /**
   * A region, counted from 1.
   *
   * @param bar its share as a percentage of the hottest's
   */
  record Row(int number, String start, String share, String ofMean, long bar) {}

  private ShareText() {}

  static String key(RowKey key) {
    return Words.brief(key.toString(), KEY_LENGTH);
  }

  /** The regions in key order; only the hottest if there are more than the limit. */
  static List<Row> rows(Shares shares, int limit) {
    double hottest = shares.hottest().share();
    return shares.regions().stream()
        .sorted(Comparator.comparingDouble((Shares.Region r) -> (float) r.share()).reversed())
        .limit(limit)
        .sorted(Comparator.comparingInt(Shares.Region::index))
        .map(
            region ->
                new Row(
                    region.index() + 1,
                    region.index() == 0 ? "(first)" : key(region.range().start()),
                    Units.percent(region.share()),
                    times(region.share() * shares.regions().size()),
                    Math.round(100 * region.share() / hottest)))
        .toList();
  }

  static String caption(Shares shares, int limit) {
    int regions = shares.regions().size();
    return regions > limit
        ? "The " + Units.count(limit) + " hottest of " + Units.count(regions, "region") + ":"
        : "";
  }

  static List<Fact> facts(Shares shares) {
    if (shares.regions().size() == 1) {
      return List.of(new Fact("Regions", "1, which takes every write until it splits"));
    }
    Shares.Region hottest = shares.hottest();
    return List.of(
        new Fact(
            "Hottest",
            "region %s of %s takes %s of the writes, %s times the mean"
                .formatted(
                    hottest.index() + 1,
                    shares.regions().size(),
                    Units.percent(hottest.share()),
                    times(shares.skew()))),
        new Fact("Idle", idle(shares.idle())),
        new Fact(
            "Over time",
            shares
                .movingHotSpot()
                .map(worst -> moving(shares, worst))
                .orElse("no moment is markedly worse than the run as a whole")));
  }

  private static String idle(List<Shares.Region> idle) {
    if (idle.isEmpty()) {
      return "none; every region gets writes";
    }
    String numbers =
        idle.stream()
            .limit(IDLE_NAMED)
            .map(r -> "" + (r.index() + 1))
            .collect(Collectors.joining(", "));
    return "no writes reach %s: %s%s"
        .formatted(
            Units.count(idle.size(), "region"), numbers, idle.size() > IDLE_NAMED ? ", ..." : "");
  }

  private static String moving(Shares shares, Shares.Window worst) {
    return "the hot spot moves; in the worst window, %s from %s, region %s takes %s, %s times the mean"
        .formatted(
            Units.duration(shares.window()),
            Units.moment(worst.start()),
            worst.region() + 1,
            Units.percent(worst.share()),
            times(worst.share() * shares.regions().size()));
  }

  static String times(double ratio) {
    return String.format(Locale.ROOT, "%.2f", ratio);
  }
}
