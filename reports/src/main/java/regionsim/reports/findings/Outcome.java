package regionsim.reports.findings;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.text.Units;
import regionsim.result.Result;
import regionsim.result.Spikes;
import regionsim.result.Summary;

/** The figures behind a verdict, in sentences. */
public final class Outcome {
  private Outcome() {}

  public static String of(Result result) {
    Summary summary = result.summary();
    PutCounts puts = PutCounts.of(summary.puts());
    if (puts.offered() == 0) {
      return "No put was due during the run.";
    }
    List<String> sentences = new ArrayList<>();
    if (puts.failed() > 0) {
      sentences.add(partOf(puts.failed(), puts) + " ran out of retries.");
    }
    if (Verdict.endsWithBacklog(result)) {
      sentences.add(partOf(puts.waiting(), puts) + " were still waiting at the end.");
    }
    if (sentences.isEmpty()) {
      sentences.add("The cluster completed " + Units.count((double) puts.done(), "put") + ".");
    }
    if (summary.stalls().count() > 0) {
      sentences.add(stalls(summary.stalls()));
    }
    if (Math.round(summary.puts().slow()) > 0) {
      sentences.add("Of all puts, " + Units.percent(puts.slowShare()) + " took over a second.");
    }
    if (!Double.isNaN(summary.putLatency().max())) {
      sentences.add(latency(summary.putLatency(), result.spikes()));
    }
    return String.join(" ", sentences);
  }

  private static String partOf(long part, PutCounts puts) {
    return "%s of %s (%s)"
        .formatted(
            Units.count((double) part),
            Units.count((double) puts.offered(), "put"),
            Units.percent((double) part / puts.offered()));
  }

  private static String stalls(Summary.Stalls stalls) {
    return "A MemStore limit stopped writes %s, for %s in all, first at %s."
        .formatted(
            times(stalls.count()),
            Units.duration(stalls.seconds()),
            Units.moment(stalls.first().orElse(0)));
  }

  private static String latency(Summary.Latency latency, Spikes spikes) {
    String p99 = Units.duration(latency.p99());
    return spikes.worst().isEmpty()
        ? "Latency had no spikes, and p99 was " + p99 + "."
        : "Latency spiked %s, up to %s; p99 over the run was %s."
            .formatted(
                times(SpikeList.count(spikes)), Units.duration(spikes.worst().get(0).max()), p99);
  }

  private static String times(long count) {
    return count == 1 ? "once" : Units.count((double) count, "time");
  }
}
