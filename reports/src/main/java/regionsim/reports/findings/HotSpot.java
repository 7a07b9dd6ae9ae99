package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import regionsim.result.FinalRegion;
import regionsim.result.HotRegion;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.settings.BalancerSettings;
import regionsim.settings.SplitSettings;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Finds a server that takes far more than its share of the writes, and a region that is why. */
final class HotSpot {
  /** Times an even share. Counting regions, as the balancer does, leaves less skew than this. */
  private static final double HOT = 1.5;

  private static final int KEY_LENGTH = 48;

  private HotSpot() {}

  static Optional<RunFindingText> of(Result result) {
    List<Timeline.Row> rows = RunFindingText.measuredRows(result);
    double even = rows.stream().mapToDouble(row -> 1.0 / row.sizes().servers()).average().orElse(1);
    double busiest = result.spread().hottestServerAtATime();
    if (busiest < HOT * even) {
      return Optional.empty();
    }
    double overall = result.summary().hottestServerShare();
    boolean moves = busiest > HOT * overall;
    String evidence =
        "The busiest server of the moment took %s of the writes, where an even share is %s."
                .formatted(Units.percent(busiest), Units.percent(even))
            + (moves
                ? " The hot spot moves: over the run no server took more than %s."
                    .formatted(Units.percent(overall))
                : "");
    List<HotRegion> hot =
        result.spread().hottestRegions().stream()
            .filter(region -> shareOf(region, result) >= HOT * even)
            .toList();
    if (!hot.isEmpty()) {
      return Optional.of(regions(hot, evidence, result));
    }
    RelatedSettings levers = new RelatedSettings(result.scenario(), "");
    return Optional.of(
        new RunFindingText(
            RunFindingText.Kind.HOT_SERVER,
            "Writes fall unevenly on the servers",
            evidence,
            (moves
                    ? "Keys that rise with time need a hash or a bucket before them."
                    : "Pre-split so that every server has several busy regions from the start.")
                + " The command 'regionsim keys' checks a rowkey against its splits.",
            List.of(
                levers.plain(SplitSettings.POLICY),
                levers.size(SplitSettings.MAX_FILE_SIZE),
                levers.time(BalancerSettings.PERIOD))));
  }

  /** Of the cluster's writes since the region was made. */
  static double shareOf(HotRegion hot, Result result) {
    double step = result.timeline().step();
    double duration = result.scenario().duration();
    double writes = 0;
    for (Timeline.Row row : result.timeline().rows()) {
      double end = Math.min(row.time() + step, duration);
      if (end > hot.since()) {
        writes += row.load().done() * Math.min(1, (end - hot.since()) / (end - row.time()));
      }
    }
    return writes > 0 ? Math.min(1, hot.writeRate() * (duration - hot.since()) / writes) : 0;
  }

  private static RunFindingText regions(List<HotRegion> hot, String evidence, Result result) {
    Scenario scenario = result.scenario();
    FinalRegion region = hot.get(0).region();
    String place =
        CauseText.place(region.server(), region.table(), region.range().start(), KEY_LENGTH);
    List<Fact> levers = new ArrayList<>();
    scenario.workloads().stream()
        .flatMap(workload -> workload.writes().stream())
        .filter(write -> write.table().equals(region.table()))
        .limit(1)
        .forEach(write -> levers.add(new Fact("rowkey", Words.brief(write.rowkey().text(), 120))));
    levers.add(
        new Fact(
            "tables." + Words.brief(region.table(), KEY_LENGTH) + ".splits",
            Units.count(scenario.table(region.table()).splits().size() + 1, "region")));
    return new RunFindingText(
        RunFindingText.Kind.HOT_REGION,
        hot.size() == 1 ? "One region is hot" : "Several regions are hot",
        "The hottest region (%s) took %s writes a second, %s of all since it was made. %s"
            .formatted(
                place,
                Units.amount(hot.get(0).writeRate()),
                Units.percent(shareOf(hot.get(0), result)),
                evidence),
        "A region lives on one server, so more servers do not cool it. Split where the keys fall;"
            + " if they rise with time, put a hash or a bucket first in the rowkey.",
        levers);
  }
}
