package regionsim.model;

import java.util.Locale;
import java.util.SplittableRandom;

/** Writes random scenarios without a duration, in whose first hour much happens. */
final class BusyHour {
  private final SplittableRandom random;
  private final StringBuilder yaml = new StringBuilder();

  private BusyHour(long seed) {
    random = new SplittableRandom(seed);
  }

  static String of(long seed) {
    BusyHour scenario = new BusyHour(seed);
    scenario.write(seed);
    return scenario.yaml.toString();
  }

  private void write(long seed) {
    line("seed: %s", seed);
    line("warm_up: %s", any("0s", "0s", "95s", "10m"));
    line(
        "cluster: {servers: %s, heap: %s, hardware: {preset: %s, disk: %s, replication: %s}}",
        any(3, 4, 6), any("1GB", "4GB"), any("hdd", "ssd"), any("20MB/s", "200MB/s"), any(2, 3));
    line("hbase:");
    line("  hbase.hregion.memstore.flush.size: %s", any("32MB", "128MB"));
    line("  hbase.hregion.max.filesize: %s", any("300MB", "10GB"));
    line("tables:");
    line("  t:");
    line("    splits: %s", any("null", "{algorithm: HexStringSplit, regions: 7}", "['1', '5']"));
    line("    families: {a: {versions: %s, ttl: %s}}", any(1, 3), any("forever", "20m"));
    line("fields:");
    line("  id: {sequence: 1}");
    line("  user: {zipf: 5000}");
    line("  device: {uniform: 50}");
    line("  visitor: {uniform: 20000000}");
    line("  token: uuid");
    line("workloads:");
    for (int writer = any(1, 1, 2); writer > 0; writer--) {
      writer(writer);
    }
    if (random.nextInt(3) > 0) {
      line(
          "  r: {%s, rate: %s, threads: %s}",
          any("get: t", "get: t, last: 5m", "scan: t, last: 2s", "scan: t, by: device, limit: 20"),
          any("1/s", "50/s"),
          any("null", "null", 4));
    }
    line("actions:");
    line("  - {at: 50m, flush: t}");
    line("  - {at: 7m, every: 20m, %s: t}", any("flush", "major_compact", "move"));
    line("  - {at: %ss, %s}", random.nextInt(1, 3000), any("add_servers: 1", "split: t"));
    line("  - {at: %ss, %s}", random.nextInt(1, 9000), any("crash: rs2", "drain: rs3"));
  }

  private void writer(int number) {
    line("  w%s:", number);
    line("    put: t");
    line(
        "    rowkey: '%s'",
        any(
            "{id}",
            "{id|md5}",
            "{id|md5|take(8)}",
            "{id|crc16|mod(8)}{id|pad(12)}",
            "{id|mod(16)|pad(2)}_{id}",
            "{id|reverse}",
            "{id|pad(14)|reverse}",
            "{user}",
            "{user|md5|take(4)}{user}{time}",
            "{visitor|md5|take(12)}",
            "{token}",
            "{device|pad(2)}{time}",
            "{time|reverse}{device}",
            "{time|div(3600000)}{device|pad(2)}{id}"));
    line("    cells: {a: {size: %s}}", any("200B", "1KB"));
    line(
        "    rate: %s",
        any(
            "1/s",
            "500/s",
            "2500/s",
            "[{at: 5m, rate: 3000/s}, {at: 25m, rate: 0/s}, {at: 40m, rate: 500/s}]",
            "{daily: {'00:00': 100/s, '03:00': 4000/s}}"));
    line("    growth: %s", any("null", "null", "4%/month", "5%/day"));
    if (random.nextInt(3) == 0) {
      line("    bursts: [{every: %s, for: 40s, factor: 4}]", any("10m", "13m"));
    }
    if (random.nextInt(3) == 0) {
      line("    threads: %s", any(2, 8, 200));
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
