package regionsim.model;

import java.util.Locale;
import java.util.SplittableRandom;

/** Writes small scenarios that between them reach every mechanism, overload included. */
final class RandomScenario {
  /** Every put is one cell of this many value bytes under a key of 24, in a family named by one. */
  static final int VALUE = 1000;

  private final SplittableRandom random;
  private final StringBuilder yaml = new StringBuilder();

  private RandomScenario(long seed) {
    random = new SplittableRandom(seed);
  }

  static String of(long seed) {
    RandomScenario scenario = new RandomScenario(seed);
    scenario.write(seed);
    return scenario.yaml.toString();
  }

  private void write(long seed) {
    line("seed: %s", seed);
    line("duration: %s", any("45s", "3m", "10m"));
    line("cluster:");
    int servers = any(1, 1, 2, 3, 5);
    line("  servers: %s", servers);
    line("  heap: %s", any("256MB", "1GB", "8GB"));
    line(
        "  hardware: {preset: %s, disk: %s, flush: %s, compaction: %s}",
        any("hdd", "ssd"),
        any("8MB/s", "50MB/s", "500MB/s"),
        any("2MB/s", "20MB/s", "200MB/s"),
        any("2MB/s", "100MB/s"));
    settings();
    int tables = any(1, 1, 2);
    line("tables:");
    for (int table = 0; table < tables; table++) {
      line("  t%s:", table);
      line(
          "    splits: %s",
          any(
              "null",
              "{algorithm: HexStringSplit, regions: 7}",
              "['0000000000000000005', '1', '2']"));
      line("    families: {a: {versions: %s, ttl: %s}, b: {}}", any(1, 3), any("forever", "20s"));
    }
    line("fields: {id: {sequence: 1}, user: {zipf: 5000}, device: {uniform: 50}}");
    line("workloads:");
    for (int workload = any(1, 1, 2, 3); workload > 0; workload--) {
      workload(workload, tables);
    }
    if (random.nextBoolean()) {
      line(
          "  r: {%s, rate: %s, threads: %s}",
          any(
              "get: t0",
              "get: t0, by: id, last: 20s",
              "scan: t0, last: 2s",
              "scan: t0, by: device, limit: 20",
              "scan: t0, range: {id: 100}"),
          any("1/s", "200/s", "20000/s"),
          any("null", "null", 16));
    }
    actions(servers);
  }

  private void actions(int servers) {
    line("actions:");
    line(
        "  - {at: %s, every: 50s, %s: t0}",
        any("5s", "40s"), any("flush", "major_compact", "move"));
    for (int more = any(0, 0, 1, 4); more > 0; more--) {
      line(
          "  - {at: %sms, %s}",
          random.nextInt(1, 44_000),
          any(
              "add_servers: 2",
              "split: t0",
              "merge: t0, key: '1'",
              "merge: t0, key: '0'",
              "split: t0, key: '3'",
              "balancer: by_table",
              "major_compact: t0, window: 10s",
              "set: {hbase.hregion.memstore.flush.size: 3MB}"));
    }
    for (int server = 2; server <= servers; server++) {
      if (random.nextInt(3) == 0) {
        line(
            "  - {at: %sms, %s}",
            random.nextInt(20_000, 30_000),
            any("drain: rs%s", "crash: rs%s", "crash: rs%s, detection: 1s").formatted(server));
      }
    }
  }

  private void settings() {
    line("hbase:");
    line("  hbase.hregion.memstore.flush.size: %s", any("2MB", "8MB", "64MB"));
    maybe("hbase.hregion.max.filesize", "16MB", "100MB");
    maybe("hbase.hregion.memstore.block.multiplier", 2, 8);
    maybe("hbase.hstore.blockingStoreFiles", 4, 7);
    maybe("hbase.hstore.blockingWaitTime", "5s", "200s");
    maybe("hbase.hstore.flusher.count", 1, 4);
    maybe("hbase.regionserver.global.memstore.size", 0.02, 0.1);
    maybe("hbase.regionserver.optionalcacheflushinterval", "7s", "0");
    maybe("hbase.regionserver.periodicmemstoreflusher.rangeofdelayseconds", 1, 20);
    maybe("hbase.regionserver.flush.per.changes", 1000);
    maybe("hbase.regionserver.hlog.blocksize", "2MB", "16MB");
    maybe("hbase.regionserver.maxlogs", 2, 6);
    maybe("hbase.regionserver.handler.count", 1, 4);
    maybe("hbase.hstore.compaction.throughput.lower.bound", "512KB", "4MB");
    maybe("hbase.hfile.compaction.discharger.interval", "2s");
    maybe("hbase.balancer.period", "10s");
    maybe("hbase.client.retries.number", 0, 3);
    if (random.nextInt(4) == 0) {
      maybe("hbase.hstore.engine.class", "DateTieredStoreEngine");
      maybe("hbase.hstore.compaction.date.tiered.base.window.millis", "20s", "5m");
      maybe("hbase.hstore.compaction.date.tiered.single.output.for.minor.compaction", "false");
    } else {
      maybe("hbase.hstore.defaultengine.compactionpolicy.class", "RatioBasedCompactionPolicy");
    }
    maybe(
        "hbase.regionserver.flush.throughput.controller", "PressureAwareFlushThroughputController");
    maybe(
        "hbase.regionserver.region.split.policy",
        "IncreasingToUpperBoundRegionSplitPolicy",
        "BusyRegionSplitPolicy",
        "ConstantSizeRegionSplitPolicy");
  }

  private void workload(int number, int tables) {
    line("  w%s:", number);
    line("    put: t%s", number == 1 ? 0 : random.nextInt(tables));
    line(
        "    rowkey: '%s'",
        any(
            "{id|pad(24)}",
            "{id|md5|take(24)}",
            "{user|pad(24)}",
            "{id|crc16|mod(3)}{id|pad(23)}",
            "{device|pad(11)}{time}",
            "{id|pad(24)|reverse}"));
    line("    cells: {%s: {size: %s}}", any("a", "a", "b"), VALUE);
    line(
        "    rate: %s",
        any(
            "0.2/s",
            "300/s",
            "4000/s",
            "30000/s",
            "[{at: 5s, rate: 9000/s}, {at: 25s, rate: 0/s}, {at: 40s, rate: 500/s}]",
            "{daily: {'00:00': 100/s, '00:05': 8000/s}}"));
    if (random.nextInt(3) == 0) {
      line("    threads: %s", any(1, 8, 200));
      line("    batch: %s", any(1, 1, 50));
    }
  }

  private void maybe(String key, Object... values) {
    if (random.nextInt(3) == 0) {
      line("  %s: %s", key, any(values));
    }
  }

  @SafeVarargs
  private <T> T any(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private void line(String format, Object... values) {
    yaml.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
