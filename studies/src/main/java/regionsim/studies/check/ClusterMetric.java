package regionsim.studies.check;

import java.util.EnumSet;
import java.util.List;
import regionsim.studies.check.Tolerance.Amount;
import regionsim.studies.check.Tolerance.Latency;
import regionsim.studies.compare.Unit;

/**
 * A figure that a real cluster and a run both have, with its tolerance where the load is known
 * exactly. Times are in seconds.
 */
public enum ClusterMetric {
  PUTS_OFFERED("puts.offered", "Puts offered", Unit.COUNT, new Amount(0.001, 0.001, 1)),
  PUTS_DONE("puts.done", "Puts done", Unit.COUNT, new Amount(0.02, 0.1, 0)),
  PUTS_FAILED("puts.failed", "Puts failed", Unit.COUNT, new Amount(0, 0, 1)),
  SLOW_SHARE("puts.slow_share", "Puts over a second", Unit.SHARE, new Amount(0, 0, 0.05)),
  FLUSHES("flushes.count", "Flushes", Unit.COUNT, new Amount(0.05, 0.1, 1)),
  FLUSHED_BYTES("flushes.bytes", "Flushes wrote", Unit.BYTES, new Amount(0.03, 0.1, 0)),
  SIZE_FLUSHES(
      "flushes.by_cause.size", "Flushes at the flush size", Unit.COUNT, new Amount(0.05, 0.1, 2)),
  GLOBAL_FLUSHES(
      "flushes.by_cause.global",
      "Flushes at the server's limit",
      Unit.COUNT,
      new Amount(0.05, 0.1, 2)),
  WAL_FLUSHES(
      "flushes.by_cause.wal", "Flushes at the WAL limit", Unit.COUNT, new Amount(0.05, 0.1, 2)),
  PERIODIC_FLUSHES(
      "flushes.by_cause.periodic", "Periodic flushes", Unit.COUNT, new Amount(0.05, 0.1, 2)),
  CLOSE_FLUSHES(
      "flushes.by_cause.close", "Flushes on closing", Unit.COUNT, new Amount(0.05, 0.1, 2)),
  MANUAL_FLUSHES("flushes.by_cause.manual", "Manual flushes", Unit.COUNT, new Amount(0.05, 0.1, 2)),
  COMPACTIONS("compactions.count", "Compactions", Unit.COUNT, new Amount(0.1, 0.1, 1)),
  MAJOR_COMPACTIONS("compactions.major", "Major compactions", Unit.COUNT, new Amount(0, 0, 1)),
  COMPACTION_READ(
      "compactions.bytes_read", "Compactions read", Unit.BYTES, new Amount(0.1, 0.2, 0)),
  COMPACTION_WRITTEN(
      "compactions.bytes_written", "Compactions wrote", Unit.BYTES, new Amount(0.1, 0.2, 0)),
  SPLITS("splits.count", "Splits", Unit.COUNT, new Amount(0.1, 0.1, 1)),
  FIRST_SPLIT("splits.first_s", "First split", Unit.SECONDS, new Amount(0.05, 0.1, 1)),
  MOVES("moves", "Moves", Unit.COUNT, new Amount(0, 0, 2)),
  STALLS("stalls.count", "Stalls", Unit.COUNT, new Amount(0.2, 0.2, 1)),
  STALL_TIME("stalls.seconds", "Time stalled", Unit.SECONDS, new Amount(0.15, 0.15, 1)),
  FIRST_STALL("stalls.first_s", "First stall", Unit.SECONDS, new Amount(0.05, 0.05, 1)),
  REGIONS("regions", "Regions", Unit.COUNT, new Amount(0.1, 0.1, 1)),
  STORE_FILES("store_files", "Store files", Unit.COUNT, new Amount(0.15, 0.15, 2)),
  STORE_BYTES("store_bytes", "Store files' size", Unit.BYTES, new Amount(0.05, 0.1, 0)),
  WRITE_AMPLIFICATION(
      "write_amplification", "Write amplification", Unit.AMOUNT, new Amount(0.05, 0.1, 0)),
  HOTTEST_SERVER(
      "hottest_server_share", "Busiest server's share", Unit.SHARE, new Amount(0, 0, 0.05)),
  PUT_P50("put_latency_ms.p50", "Put p50", Unit.LATENCY, new Latency(0.0005, 3)),
  PUT_P99("put_latency_ms.p99", "Put p99", Unit.LATENCY, new Latency(0.1, 2.5)),
  PUT_P999("put_latency_ms.p999", "Put p99.9", Unit.LATENCY, new Latency(0.1, 2.5)),
  PUT_MAX("put_latency_ms.max", "Slowest put", Unit.LATENCY, new Latency(0.25, 2.5)),

  // The rest are not in a run's summary.
  WRITE_RATE("writes_per_s", "Writes a second", Unit.AMOUNT, new Amount(0.02, 0.1, 0.1)),
  /** In the busiest twelfth of the time. */
  PEAK_WRITE_RATE(
      "peak_writes_per_s", "Writes a second at the peak", Unit.AMOUNT, new Amount(0.02, 0.1, 0.1)),
  /** As HBase counts them: one for a get, and one for each row that a scan returns. */
  READ_RATE("rows_read_per_s", "Rows read a second", Unit.AMOUNT, new Amount(0.02, 0.1, 0.5)),
  /** The data that went into MemStores, as their flushes tell it. */
  DATA_WRITTEN("data_written_bytes", "Data written", Unit.BYTES, new Amount(0.03, 0.1, 0)),
  FLUSHED_DATA("flushes.data_bytes", "Data flushed", Unit.BYTES, new Amount(0.03, 0.1, 0)),
  FLUSHED_FILE("flushes.mean_bytes", "Mean flushed file", Unit.BYTES, new Amount(0.05, 0.1, 0)),
  DELAY_TIME(
      "flush_delays.seconds", "Time with a flush delayed", Unit.SECONDS, new Amount(0.15, 0.15, 1)),
  /** For logs that leave out a region's refusals. */
  GLOBAL_STALL_TIME(
      "stalls.global_seconds",
      "Time stalled at the server's limit",
      Unit.SECONDS,
      new Amount(0.15, 0.15, 1)),
  /** Counters of refused writes tell no more than this. */
  ANY_STALL("stalls.any", "Any stall (1 is yes)", Unit.COUNT, new Amount(0, 0, 0)),
  STORE_GROWTH("store_growth_bytes", "Store files' growth", Unit.BYTES, new Amount(0.05, 0.1, 0)),
  /** Logs give a lower bound, so it is charted and not judged. */
  MOST_FILES(
      "most_store_files", "Files in the fullest store", Unit.COUNT, new Amount(0.15, 0.15, 2)),
  CACHE_HITS("cache_hit_share", "Block cache hits", Unit.SHARE, new Amount(0, 0, 0.1)),
  /** HBase gives whole milliseconds over a few seconds, so these four are medians over time. */
  USUAL_WRITE_P50("usual_write_p50_s", "Usual write p50", Unit.LATENCY, new Latency(0.001, 3)),
  USUAL_WRITE_P99("usual_write_p99_s", "Usual write p99", Unit.LATENCY, new Latency(0.01, 2.5)),
  USUAL_GET_P50("usual_get_p50_s", "Usual get p50", Unit.LATENCY, new Latency(0.001, 3)),
  USUAL_GET_P99("usual_get_p99_s", "Usual get p99", Unit.LATENCY, new Latency(0.01, 2.5));

  /** Those that a run's summary.json has, under their keys. */
  public static final List<ClusterMetric> IN_SUMMARY =
      List.copyOf(EnumSet.range(PUTS_OFFERED, PUT_MAX));

  @SuppressWarnings("ImmutableEnumChecker") // It is a record of values.
  private final FigureError.Subject subject;

  ClusterMetric(String key, String label, Unit unit, Tolerance tolerance) {
    subject = new FigureError.Subject(key, label, unit, tolerance);
  }

  public FigureError.Subject subject() {
    return subject;
  }

  /** Whether it is a state at a moment, and not something that adds up over time. */
  public boolean isLevel() {
    return this == REGIONS || this == STORE_FILES || this == STORE_BYTES || this == MOST_FILES;
  }

  /** Whether its readings are averaged over time, and never added over servers. */
  public boolean isAverage() {
    return subject.unit() == Unit.LATENCY || this == CACHE_HITS;
  }

  /** Whether it is a sum over events, so that a chart shows its total so far. */
  public boolean addsUp() {
    return EventFigures.addsUp(this);
  }

  public boolean isRate() {
    return this == WRITE_RATE || this == READ_RATE;
  }
}
