package regionsim.model;

import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Writes scenarios of hours or days, calm for long enough that servers run apart between actions.
 */
final class LongScenario {
  private final SplittableRandom random;
  private final StringBuilder yaml = new StringBuilder();

  private LongScenario(long seed) {
    random = new SplittableRandom(seed);
  }

  static String of(long seed) {
    LongScenario scenario = new LongScenario(seed);
    scenario.write(seed);
    return scenario.yaml.toString();
  }

  private void write(long seed) {
    int hours = any(3, 8, 20);
    int servers = any(3, 5, 9);
    line("seed: %s", seed);
    line("duration: %sh", hours);
    line("window: 1m");
    line(
        "cluster: {servers: %s, heap: %s, hardware: %s}",
        servers, any("1GB", "8GB"), any("hdd", "ssd", "nvme"));
    line("objectives: [put p99 < 50ms, failed requests = 0, disk use < 70%%]");
    line("hbase:");
    line("  hbase.hregion.memstore.flush.size: %s", any("16MB", "64MB"));
    line("  hbase.hregion.max.filesize: %s", any("500MB", "10GB"));
    line("tables:");
    line("  t:");
    line(
        "    rowkey: '%s'",
        any("{id|md5|take(8)}{id}", "{user|md5|take(8)}{user}", "{random(8)}{time}{user}"));
    line("    splits: {algorithm: HexStringSplit, regions: %s}", servers * any(2, 6));
    line(
        "    families: {f: {ttl: %s, data_block_encoding: %s}}",
        any("forever", "2h"), any("NONE", "NONE", "NONE", "FAST_DIFF"));
    line("fields: {id: {sequence: 1}, user: {zipf: 3000000, exponent: 0.5}}");
    line("workloads:");
    int rate = servers * any(100, 600);
    line(
        "  w: {put: t, cells: {f: {size: 500B}}, rate: %s}",
        any(rate + "/s", "{daily: {'01:00': %s/s, '09:00': %s/s}}".formatted(rate / 2, rate)));
    line(
        "%s",
        any(
            "",
            "",
            "  d: {delete: t, follows: w, after: 20m}",
            "  u: {put: t, cells: {f: {size: 200B}}, rate: 200/s}",
            "  b: {bulk_load: t, cells: {f: {size: 1KB}}, rate: 100/s, every: 50m}",
            "  r: {get: t, rate: 300/s}",
            "  s: {scan: t, last: 10s, rate: 2/s}"));
    line("actions:");
    for (int actions = any(1, 2, 4); actions > 0; actions--) {
      line(
          "  - {at: %ss, %s}",
          random.nextInt(1, hours * 3600),
          any(
              "flush: t",
              "major_compact: t",
              "major_compact: t, window: 10m",
              "split: t",
              "merge: t, key: '1'",
              "move: t",
              "add_servers: 2",
              "balancer: by_table",
              "set: {hbase.hregion.memstore.flush.size: 24MB}"));
    }
    if (random.nextInt(3) == 0) {
      line("  - {at: %ss, %s: rs2}", random.nextInt(1, hours * 3600), any("crash", "drain"));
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
