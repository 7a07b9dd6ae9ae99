package regionsim.model;

import java.util.List;
import java.util.SplittableRandom;

/** A random table that lives through many splits and major compactions in a few weeks. */
final class AgingScenario {
  private static final List<String> ROWKEYS =
      List.of(
          "'{id|md5}'",
          "'{id|md5}', splits: {algorithm: HexStringSplit, regions: 24}",
          "'{shard}{id|pad(12)}', splits: ['1', '2', '3', '4', '5', '6', '7']",
          "'{device|md5|take(8)}{time}'",
          "'{id|pad(12)}'");
  private static final List<String> RATES =
      List.of(
          "rate: 400/s",
          "rate: {daily: {'04:00': 100/s, '15:00': 700/s}}",
          "rate: 500/s, weekdays: {sat: 0.2, sun: 0.2}",
          "rate: 200/s, growth: 25%/week",
          "rate: [{at: 0s, rate: 600/s}, {at: 5d, rate: 300/s}]");
  private static final List<String> FAMILIES =
      List.of("{}", "{}", "{ttl: 9d}", "{compression_ratio: 0.5}", "{versions: 3}");
  private static final List<String> EXPIRING =
      List.of(
          "{ttl: 5d}",
          "{ttl: 5d}",
          "{ttl: 9d}",
          "{ttl: 12d, compression_ratio: 0.5}",
          "{ttl: 7d, versions: 3}");
  private static final List<String> OTHERS =
      List.of(
          "",
          "",
          "more: {put: t, rowkey: '{user|md5}', rate: 300/s, cells: {f: {size: 500B}}}",
          "expire: {delete: t, follows: w, after: 3d, share: 0.5}");

  enum Policy {
    SIZE_TIERED(""),
    FIFO("hbase.hstore.defaultengine.compactionpolicy.class: FIFOCompactionPolicy"),
    DATE_TIERED("hbase.hstore.engine.class: DateTieredStoreEngine");

    private final String settings;

    Policy(String setting) {
      settings = setting.isEmpty() ? "" : setting + "\n  hbase.hstore.blockingStoreFiles: 1000";
    }
  }

  private AgingScenario() {}

  static String of(long seed, Policy policy) {
    SplittableRandom random = new SplittableRandom(seed);
    return """
        duration: 1d
        window: 1h
        seed: %d
        cluster: {servers: 4, heap: 16GB}
        hbase:
          hbase.hregion.max.filesize: 2GB
          hbase.hregion.majorcompaction: %s
          %s
        fields: {id: {sequence: 1}, shard: {uniform: 8}, device: {uniform: 100000}, user: {uniform: 50000000}}
        tables:
          t: {rowkey: %s, families: {f: %s}}
        workloads:
          w: {put: t, %s, cells: {f: {size: 500B}}}
          %s
        """
        .formatted(
            seed,
            pick(random, List.of("2d", "7d", "0")),
            policy.settings,
            pick(random, ROWKEYS),
            pick(random, policy == Policy.FIFO ? EXPIRING : FAMILIES),
            pick(random, RATES),
            pick(random, OTHERS));
  }

  private static String pick(SplittableRandom random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
