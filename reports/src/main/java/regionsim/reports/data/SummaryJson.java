package regionsim.reports.data;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import regionsim.reports.findings.ChainText;
import regionsim.reports.findings.Fact;
import regionsim.reports.findings.RunFindingText;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.result.Summary;
import regionsim.result.TimeUse;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.findings.SpikeList;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Words;

/** Writes summary.json: the keys that a recording of a real HBase has, then the model's own. */
public final class SummaryJson {
  private SummaryJson() {}

  /** The figures are the first seed's; the objectives and intervals are those of all. */
  public static void write(SeedResults runs, OutputStream out) throws IOException {
    try (Json json = new Json(out)) {
      fields(runs, json);
    }
  }

  static void fields(SeedResults runs, Json json) throws IOException {
    Result result = runs.first();
    requests(result.summary().puts(), json.object("puts"));
    latency(result.summary().putLatency(), json.object("put_latency_ms"));
    work(result.summary(), json);
    MaintenanceJson.fields(result.upkeep(), json);
    json.number(
            "hottest_server_at_a_time", Cells.decimal(result.spread().hottestServerAtATime(), 4))
        .number("index_and_bloom_bytes", Cells.whole(result.spread().indexAndBloomBytes()))
        .text("verdict", Words.of(RunVerdict.of(result)));
    spikes(result.spikes(), result.scenario(), json);
    findings(RunFindingText.of(result), json);
    json.array("operations");
    for (Operation operation : result.operations()) {
      operation(operation, result.scenario(), json);
    }
    json.end()
        .text("scenario", result.scenario().name())
        .count("seed", result.scenario().seed())
        .number("duration_s", Cells.seconds(result.scenario().duration()))
        .number("warm_up_s", Cells.seconds(result.scenario().warmUp()))
        .number("window_s", Cells.seconds(result.timeline().window()))
        .number("step_s", Cells.seconds(result.timeline().step()))
        .count("events", result.eventCount());
    ObjectivesJson.fields(runs, json);
  }

  private static void operation(Operation operation, Scenario scenario, Json json)
      throws IOException {
    json.element().text("name", operation.name());
    requests(operation.requests(), json.object("requests"));
    latency(operation.latency(), json.object("latency_ms"));
    json.object("time_ms");
    for (Map.Entry<TimeUse, Double> part : operation.time().entrySet()) {
      json.number(Words.of(part.getKey()), Cells.decimal(part.getValue() * 1000, 4));
    }
    json.end();
    if (operation.work().isPresent()) {
      ReadWork work = operation.work().get();
      json.object("read")
          .text("table", work.table())
          .text("path", Words.of(work.access()))
          .number("fan_out", Cells.decimal(work.fanOut(), 3))
          .number("rows_scanned", Cells.decimal(work.rowsScanned(), 3))
          .number("rows_returned", Cells.decimal(work.rowsReturned(), 3))
          .number("files", Cells.decimal(work.files(), 3))
          .number("blocks", Cells.decimal(work.blocks(), 3))
          .number("cache_hit_rate", Cells.decimal(work.cacheHitRate(), 4))
          .number("page_cache_hit_rate", Cells.decimal(work.pageCacheHitRate(), 4))
          .number("index_misses", Cells.decimal(work.indexMisses(), 3))
          .number("drive_reads", Cells.decimal(work.driveReads(), 3))
          .number("disk_bytes", Cells.whole(work.diskBytes()))
          .end();
    }
    spikes(operation.spikes(), scenario, json);
    json.end();
  }

  /** Fills and ends the open object. */
  private static void requests(Summary.Counts requests, Json json) throws IOException {
    RequestCounts counts = RequestCounts.of(requests);
    json.count("offered", counts.offered())
        .count("done", counts.done())
        .count("failed", counts.failed())
        .number("slow_share", Cells.decimal(counts.slowShare(), 6))
        .count("waiting", counts.waiting())
        .end();
  }

  /** Fills and ends the open object. */
  private static void latency(Summary.Latency latency, Json json) throws IOException {
    json.number("p50", Cells.millis(latency.p50()))
        .number("p99", Cells.millis(latency.p99()))
        .number("p999", Cells.millis(latency.p999()))
        .number("max", Cells.millis(latency.max()))
        .end();
  }

  private static void work(Summary summary, Json json) throws IOException {
    WorkJson.fields(
        summary.flushes(),
        summary.compactions(),
        summary.splits(),
        summary.moves(),
        summary.stalls(),
        json);
    json.count("regions", summary.regions())
        .count("store_files", summary.storeFiles())
        .number("store_bytes", Cells.whole(summary.storeBytes()))
        .number("write_amplification", Cells.decimal(summary.writeAmplification(), 4))
        .number("hottest_server_share", Cells.decimal(summary.hottestServerShare(), 4));
  }

  private static void spikes(Spikes spikes, Scenario scenario, Json json) throws IOException {
    json.object("spikes").count("count", SpikeList.count(spikes)).object("by_cause");
    for (Cause cause : Cause.values()) {
      json.count(Words.of(cause), spikes.countByCause().getOrDefault(cause, 0L));
    }
    json.end().array("worst");
    for (Spike spike : spikes.worst()) {
      json.element()
          .text("cause", Words.of(spike.blame().cause()))
          .number("start_s", Cells.seconds(spike.start()))
          .number("end_s", Cells.seconds(spike.end()))
          .number("p99_ms", Cells.millis(spike.p99()))
          .number("max_ms", Cells.millis(spike.max()))
          .number("delayed", Cells.whole(spike.delayed()))
          .number("failed", Cells.whole(spike.failed()))
          .text("server", spike.blame().server())
          .text("table", spike.blame().table())
          .text("region", spike.blame().region().toString())
          .text("story", ChainText.of(spike, scenario).text());
      chain(spike.chain(), json);
      json.end();
    }
    json.end().end();
  }

  private static void chain(List<Link> links, Json json) throws IOException {
    json.array("chain");
    for (Link link : links) {
      json.element()
          .text("kind", Words.of(link.kind()))
          .number("time_s", Cells.decimal(link.time(), 3))
          .number("duration_s", Cells.decimal(link.duration(), 3))
          .number("value", Cells.decimal(link.value(), 4))
          .number("limit", Cells.decimal(link.limit(), 4))
          .end();
    }
    json.end();
  }

  static void findings(List<RunFindingText> findings, Json json) throws IOException {
    json.array("findings");
    for (RunFindingText finding : findings) {
      json.element()
          .text("kind", Words.of(finding.kind()))
          .text("title", finding.title())
          .text("evidence", finding.evidence())
          .text("advice", finding.advice())
          .object("settings");
      for (Fact setting : finding.related()) {
        json.text(setting.name(), setting.value());
      }
      json.end().end();
    }
    json.end();
  }
}
