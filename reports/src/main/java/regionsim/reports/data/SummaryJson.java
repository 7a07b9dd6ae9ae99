package regionsim.reports.data;

import java.io.IOException;
import java.io.OutputStream;
import regionsim.reports.findings.PutCounts;
import regionsim.reports.findings.SpikeList;
import regionsim.reports.findings.Verdict;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.result.Summary;

/** Writes summary.json: the keys that a recording of a real HBase has, then the model's own. */
public final class SummaryJson {
  private SummaryJson() {}

  public static void write(Result result, OutputStream out) throws IOException {
    try (Json json = new Json(out)) {
      requests(result.summary(), json);
      work(result.summary(), json);
      json.text("verdict", Cells.name(Verdict.of(result)));
      spikes(result.spikes(), json);
      json.text("scenario", result.scenario().name())
          .count("seed", result.scenario().seed())
          .number("duration_s", Cells.seconds(result.scenario().duration()))
          .number("window_s", Cells.seconds(result.timeline().window()))
          .number("step_s", Cells.seconds(result.timeline().step()))
          .count("events", result.eventCount());
    }
  }

  private static void requests(Summary summary, Json json) throws IOException {
    PutCounts puts = PutCounts.of(summary.puts());
    json.object("puts")
        .count("offered", puts.offered())
        .count("done", puts.done())
        .count("failed", puts.failed())
        .number("slow_share", Cells.decimal(puts.slowShare(), 6))
        .count("waiting", puts.waiting())
        .end();
    Summary.Latency latency = summary.putLatency();
    json.object("put_latency_ms")
        .number("p50", Cells.millis(latency.p50()))
        .number("p99", Cells.millis(latency.p99()))
        .number("p999", Cells.millis(latency.p999()))
        .number("max", Cells.millis(latency.max()))
        .end();
  }

  private static void work(Summary summary, Json json) throws IOException {
    json.object("flushes")
        .count("count", summary.flushes().count())
        .number("bytes", Cells.whole(summary.flushes().bytes()))
        .object("by_cause");
    for (FlushCause cause : FlushCause.values()) {
      json.count(Cells.name(cause), summary.flushes().byCause().getOrDefault(cause, 0L));
    }
    json.end().end();
    json.object("compactions")
        .count("count", summary.compactions().count())
        .count("major", summary.compactions().major())
        .number("bytes_read", Cells.whole(summary.compactions().bytesRead()))
        .number("bytes_written", Cells.whole(summary.compactions().bytesWritten()))
        .end();
    json.object("splits")
        .count("count", summary.splits().count())
        .number("first_s", Cells.decimal(summary.splits().first().orElse(Double.NaN), 3))
        .end();
    json.count("moves", summary.moves());
    json.object("stalls")
        .count("count", summary.stalls().count())
        .number("seconds", Cells.decimal(summary.stalls().seconds(), 3))
        .number("first_s", Cells.decimal(summary.stalls().first().orElse(Double.NaN), 3))
        .end();
    json.count("regions", summary.regions())
        .count("store_files", summary.storeFiles())
        .number("store_bytes", Cells.whole(summary.storeBytes()))
        .number("write_amplification", Cells.decimal(summary.writeAmplification(), 4))
        .number("hottest_server_share", Cells.decimal(summary.hottestServerShare(), 4));
  }

  private static void spikes(Spikes spikes, Json json) throws IOException {
    json.object("spikes").count("count", SpikeList.count(spikes)).object("by_cause");
    for (Cause cause : Cause.values()) {
      json.count(Cells.name(cause), spikes.countByCause().getOrDefault(cause, 0L));
    }
    json.end().array("worst");
    for (Spike spike : spikes.worst()) {
      json.element()
          .text("cause", Cells.name(spike.blame().cause()))
          .number("start_s", Cells.seconds(spike.start()))
          .number("end_s", Cells.seconds(spike.end()))
          .number("p99_ms", Cells.millis(spike.p99()))
          .number("max_ms", Cells.millis(spike.max()))
          .number("delayed", Cells.whole(spike.delayed()))
          .number("failed", Cells.whole(spike.failed()))
          .text("server", spike.blame().server())
          .text("table", spike.blame().table())
          .text("region", spike.blame().region().toString())
          .end();
    }
    json.end().end();
  }
}
