package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import regionsim.reports.text.Units;
import regionsim.result.FlushCause;
import regionsim.result.Summary;
import regionsim.scenario.Scenario;

/** A run's totals, a line for each subject. */
public final class Totals {
  private Totals() {}

  public static List<Fact> of(Summary summary) {
    PutCounts puts = PutCounts.of(summary.puts());
    return List.of(
        new Fact(
            "Puts",
            "%s done, %s failed, %s waiting at the end"
                .formatted(count(puts.done()), count(puts.failed()), count(puts.waiting()))),
        new Fact("Latency", latency(summary.putLatency())),
        new Fact("Flushes", flushes(summary.flushes())),
        new Fact(
            "Compactions",
            "%s (%s major), write amplification %s"
                .formatted(
                    count(summary.compactions().count()),
                    count(summary.compactions().major()),
                    Units.number(summary.writeAmplification()))),
        new Fact(
            "Regions",
            "%s after %s and %s"
                .formatted(
                    count(summary.regions()),
                    Units.count((double) summary.splits().count(), "split"),
                    Units.count((double) summary.moves(), "move"))),
        new Fact(
            "Stored",
            "%s in %s, before replication"
                .formatted(
                    Units.bytes(summary.storeBytes()),
                    Units.count((double) summary.storeFiles(), "file"))),
        new Fact(
            "Skew",
            "the busiest server took " + Units.percent(summary.hottestServerShare()) + " of puts"));
  }

  /** The run in a few words, to follow its name. */
  public static String outline(Scenario scenario) {
    return "%s on %s, seed %s"
        .formatted(
            Units.duration(scenario.duration()),
            Units.count(scenario.cluster().servers(), "server"),
            scenario.seed());
  }

  private static String latency(Summary.Latency latency) {
    if (Double.isNaN(latency.max())) {
      return "no put finished";
    }
    return "p50 %s, p99 %s, p99.9 %s, max %s"
        .formatted(
            Units.duration(latency.p50()),
            Units.duration(latency.p99()),
            Units.duration(latency.p999()),
            Units.duration(latency.max()));
  }

  private static String flushes(Summary.Flushes flushes) {
    List<String> causes = new ArrayList<>();
    for (FlushCause cause : FlushCause.values()) {
      long files = flushes.byCause().getOrDefault(cause, 0L);
      if (files > 0) {
        causes.add(count(files) + " " + cause.name().toLowerCase(Locale.ROOT));
      }
    }
    return causes.isEmpty()
        ? "none"
        : "%s in %s (%s)"
            .formatted(
                Units.bytes(flushes.bytes()),
                Units.count((double) flushes.count(), "file"),
                String.join(", ", causes));
  }

  private static String count(long value) {
    return Units.count((double) value);
  }
}
