package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.Upkeep;
import regionsim.scenario.Scenario;
import regionsim.settings.HBaseVersion;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A run's totals, a line for each subject. */
public final class TotalsText {
  private TotalsText() {}

  public static List<Fact> of(Result result) {
    List<Fact> facts = new ArrayList<>(UpkeepText.totals(result.upkeep()));
    if (result.summary().puts().offered() > 0) {
      facts.addAll(requests(result));
    }
    facts.addAll(storage(result.summary(), result.upkeep()));
    return facts;
  }

  private static List<Fact> requests(Result result) {
    Summary summary = result.summary();
    RequestCounts puts = RequestCounts.of(summary.puts());
    String noun = WriteNoun.noun(result.scenario());
    List<Fact> facts = new ArrayList<>();
    facts.add(
        new Fact(
            WriteNoun.title(result.scenario()) + "s",
            "%s done, %s failed, %s still waiting"
                .formatted(count(puts.done()), count(puts.failed()), count(puts.waiting()))));
    facts.add(new Fact("Latency", latency(summary.putLatency(), noun)));
    if (result.spread().servers().servers().size() > 1) {
      facts.add(
          new Fact(
              "Skew",
              "the busiest server took %s of %ss, and %s at a time"
                  .formatted(
                      Units.percent(summary.hottestServerShare()),
                      noun,
                      Units.percent(result.spread().hottestServerAtATime()))));
    }
    facts.add(new Fact("Spikes", tally(result.spikes().countByCause())));
    return facts;
  }

  private static List<Fact> storage(Summary summary, Upkeep upkeep) {
    String changes = changes(summary.splits().count(), upkeep.merges(), summary.moves());
    return List.of(
        new Fact("Disk", DiskText.total(upkeep.disk())),
        new Fact("Flushes", flushes(summary.flushes())),
        new Fact("Compactions", compactions(summary.compactions(), summary.writeAmplification())),
        new Fact("Regions", count(summary.regions()) + " after " + changes),
        new Fact(
            "Stored",
            "%s in %s, before replication%s"
                .formatted(
                    Units.bytes(summary.storeBytes()),
                    Units.count((double) summary.storeFiles(), "file"),
                    upkeep.expiredFiles() > 0
                        ? "; " + count(upkeep.expiredFiles()) + " expired whole"
                        : "")));
  }

  /** The run in a few words, to follow its name. */
  public static String outline(Scenario scenario) {
    HBaseVersion version = scenario.settings().version();
    return "%s on %s%s, seed %s"
        .formatted(
            Units.runLength(scenario),
            Units.count(scenario.cluster().servers(), "server"),
            version == HBaseVersion.DEFAULT ? "" : " of HBase " + version,
            scenario.seed());
  }

  private static String latency(Summary.Latency latency, String noun) {
    if (Double.isNaN(latency.max())) {
      return "no " + noun + " finished";
    }
    return "p50 %s, p99 %s, p99.9 %s, max %s"
        .formatted(
            Units.duration(latency.p50()),
            Units.duration(latency.p99()),
            Units.duration(latency.p999()),
            Units.duration(latency.max()));
  }

  static String changes(long splits, long merges, long moves) {
    List<String> changes = new ArrayList<>(List.of(Units.count((double) splits, "split")));
    if (merges > 0) {
      changes.add(Units.count((double) merges, "merge"));
    }
    changes.add(Units.count((double) moves, "move"));
    return Words.listed(changes);
  }

  static String compactions(Summary.Compactions compactions, double amplification) {
    return "%s (%s major)%s"
        .formatted(
            count(compactions.count()),
            count(compactions.major()),
            amplification > 0 ? ", write amplification " + Units.number(amplification) : "");
  }

  static String flushes(Summary.Flushes flushes) {
    return flushes.count() == 0
        ? "none"
        : "%s in %s (%s)"
            .formatted(
                Units.bytes(flushes.bytes()),
                Units.count((double) flushes.count(), "file"),
                tally(flushes.byCause()));
  }

  /** Such as {@code 11 split, 3 move}, the commonest first. */
  private static <E extends Enum<E>> String tally(Map<E, Long> byCause) {
    List<Map.Entry<E, Long>> entries = new ArrayList<>(new TreeMap<>(byCause).entrySet());
    entries.sort(Map.Entry.<E, Long>comparingByValue().reversed());
    List<String> parts = new ArrayList<>();
    for (Map.Entry<E, Long> entry : entries) {
      if (entry.getValue() > 0) {
        String cause = Words.words(entry.getKey());
        parts.add(count(entry.getValue()) + " " + cause);
      }
    }
    return parts.isEmpty() ? "none" : String.join(", ", parts);
  }

  private static String count(long value) {
    return Units.count((double) value);
  }
}
