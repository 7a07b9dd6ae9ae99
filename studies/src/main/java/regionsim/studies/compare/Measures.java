package regionsim.studies.compare;

import static regionsim.studies.compare.Measure.Role.CLUE;
import static regionsim.studies.compare.Measure.Role.CONTEXT;
import static regionsim.studies.compare.Measure.Role.DETAIL;
import static regionsim.studies.compare.Measure.Role.MAIN;

import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.result.FlushCause;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.result.Upkeep;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.findings.Reads;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.findings.SpikeList;
import regionsim.studies.runs.SeedResults;

/** The rows of the comparison's table. */
final class Measures {
  static final Measure<Result> SERVERS =
      new Measure<>(
          "servers",
          "servers",
          Unit.COUNT,
          MAIN,
          run ->
              run.timeline().rows().stream()
                  .mapToInt(row -> row.sizes().servers())
                  .reduce(run.scenario().cluster().servers(), Math::max));
  static final Measure<Result> LOAD_TIME =
      new Measure<>(
          "load_s",
          "time to load the rows",
          Unit.SECONDS,
          MAIN,
          run ->
              highest(
                  run.upkeep().loads(),
                  load ->
                      load.finishedAt()
                          .orElse(
                              run.scenario().duration() * load.rows() / Math.max(1, load.sent()))));
  static final Measure<Result> SKEW =
      new Measure<>(
          "hottest_server_at_a_time",
          "busiest server at a time",
          Unit.SHARE,
          MAIN,
          run -> ofWrites(run, run.spread().hottestServerAtATime()));
  static final Measure<Result> STALLS =
      new Measure<>(
          "stall_s", "stall time", Unit.SECONDS, MAIN, run -> run.summary().stalls().seconds());
  static final Measure<Result> WRITE_AMPLIFICATION =
      new Measure<>(
          "write_amplification",
          "write amplification",
          Unit.AMOUNT,
          MAIN,
          run ->
              run.summary().flushes().bytes() > 0
                  ? run.summary().writeAmplification()
                  : Double.NaN);
  static final Measure<Result> DISK =
      new Measure<>(
          "store_bytes", "disk for one copy", Unit.BYTES, MAIN, run -> run.summary().storeBytes());

  /** These measures hold for a design however little of its load it carried. */
  static final List<Measure<Result>> LOAD =
      List.of(
          SERVERS,
          SKEW,
          new Measure<>(
              "hottest_server_share",
              "busiest server overall",
              Unit.SHARE,
              MAIN,
              run -> ofWrites(run, run.summary().hottestServerShare())),
          new Measure<>(
              "failed",
              "failed requests",
              Unit.COUNT,
              MAIN,
              run ->
                  run.operations().stream()
                      .mapToLong(each -> RequestCounts.of(each.requests()).failed())
                      .sum()),
          STALLS,
          LOAD_TIME,
          new Measure<>(
              "outage_s",
              "longest crash outage",
              Unit.SECONDS,
              MAIN,
              run ->
                  highest(
                      run.upkeep().crashes(),
                      crash ->
                          Double.isNaN(crash.outage())
                              ? run.scenario().duration() - crash.time()
                              : crash.outage())),
          new Measure<>(
              "crash_wal_bytes",
              "most WAL to split",
              Unit.BYTES,
              CLUE,
              run -> highest(run.upkeep().crashes(), Upkeep.Crash::walBytes)),
          new Measure<>(
              "reopening_s",
              "longest reopening",
              Unit.SECONDS,
              CLUE,
              run -> highest(run.upkeep().crashes(), Upkeep.Crash::reopening)));

  /** These measures flatter a design that left writes undone. */
  static final List<Measure<Result>> STORAGE =
      List.of(
          new Measure<>(
              "splits", "splits", Unit.COUNT, MAIN, run -> run.summary().splits().count()),
          new Measure<>("moves", "moves", Unit.COUNT, CLUE, run -> run.summary().moves()),
          new Measure<>(
              "regions", "regions at the end", Unit.COUNT, CONTEXT, run -> run.summary().regions()),
          WRITE_AMPLIFICATION,
          DISK,
          new Measure<>(
              "peak_disk_bytes",
              "peak disk for all copies",
              Unit.BYTES,
              MAIN,
              run -> run.upkeep().disk().peak()),
          new Measure<>(
              "regions_left",
              "regions left by a window",
              Unit.COUNT,
              MAIN,
              run -> highest(run.upkeep().rollingMajors(), Upkeep.RollingMajors::mostLeft)),
          new Measure<>(
              "index_and_bloom_bytes",
              "index and bloom memory",
              Unit.BYTES,
              MAIN,
              run -> run.spread().indexAndBloomBytes()));

  static final List<Measure<Result>> FLUSHES =
      List.of(
          new Measure<>(
              "flushes", "files flushed", Unit.COUNT, CLUE, run -> run.summary().flushes().count()),
          new Measure<>(
              "wal_flushes",
              "forced by the WAL",
              Unit.COUNT,
              CLUE,
              run -> run.summary().flushes().byCause().getOrDefault(FlushCause.WAL, 0L)),
          new Measure<>(
              "mean_flush_bytes",
              "mean size",
              Unit.BYTES,
              CLUE,
              run -> run.summary().flushes().bytes() / (double) run.summary().flushes().count()),
          new Measure<>(
              "peak_server_memstore_bytes",
              "peak MemStore per server",
              Unit.BYTES,
              CLUE,
              run -> highest(SeedResults.measuredRows(run), row -> row.peaks().serverMemStore())),
          new Measure<>(
              "peak_store_files", "most files in a store", Unit.COUNT, CLUE, FileGrowth::most));

  static final Measure<Operation> P99 =
      new Measure<>("p99_ms", "p99", Unit.LATENCY, MAIN, each -> each.latency().p99());
  static final Measure<Operation> P999 =
      new Measure<>("p999_ms", "p99.9", Unit.LATENCY, MAIN, each -> each.latency().p999());

  static final List<Measure<Operation>> REQUESTS =
      List.of(
          new Measure<>(
              "offered", "offered", Unit.COUNT, CONTEXT, each -> each.requests().offered()),
          new Measure<>("done", "done", Unit.COUNT, CONTEXT, each -> each.requests().done()),
          new Measure<>("p50_ms", "p50", Unit.LATENCY, MAIN, each -> each.latency().p50()),
          P99,
          P999,
          new Measure<>("max_ms", "max", Unit.LATENCY, CONTEXT, each -> each.latency().max()),
          new Measure<>(
              "spikes", "spikes", Unit.COUNT, CLUE, each -> SpikeList.count(each.spikes())));

  static final List<Measure<Operation>> READ_WORK =
      List.of(
          work("fan_out", "fan-out", Unit.AMOUNT, MAIN, ReadWork::fanOut),
          work(
              "read_amplification",
              "rows scanned per result",
              Unit.AMOUNT,
              MAIN,
              Reads::amplification),
          work("files", "store files touched", Unit.AMOUNT, DETAIL, ReadWork::files),
          work("disk_bytes", "read from disk", Unit.BYTES_A_REQUEST, DETAIL, ReadWork::diskBytes),
          work(
              "cache_hit_rate",
              "cache hit rate",
              Unit.SHARE,
              CLUE,
              work -> work.blocks() > 0 ? work.cacheHitRate() : Double.NaN));

  private Measures() {}

  private static double ofWrites(Result run, double share) {
    return run.summary().puts().offered() > 0 ? share : Double.NaN;
  }

  private static <T> double highest(List<T> items, ToDoubleFunction<T> value) {
    return items.stream().mapToDouble(value).max().orElse(Double.NaN);
  }

  private static Measure<Operation> work(
      String column, String label, Unit unit, Measure.Role role, ToDoubleFunction<ReadWork> value) {
    return new Measure<>(
        column, label, unit, role, read -> value.applyAsDouble(read.work().orElseThrow()));
  }
}
