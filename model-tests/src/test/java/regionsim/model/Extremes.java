package regionsim.model;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;

/** Changes that push a random scenario to the edges of what is legal, as for --set. */
final class Extremes {
  /** Each HBase key takes those of them that its type accepts. */
  private static final List<String> VALUES =
      List.of(
          "0",
          "1",
          "2",
          "-1",
          "0.0001",
          "0.99",
          "1000",
          "2147483647",
          "9223372036854775807",
          "1MB",
          "100TB",
          "50ms",
          "100y",
          "true",
          "false");

  /** A path, and the values that it may get. */
  private static final String PATHS =
      """
      duration ; 1s ; 1h
      warm_up ; 0.5s
      window ; 50ms ; 45s
      start ; 1970-01-01T00:00:00Z ; 2286-11-20T17:46:00Z ; 2028-02-29T23:59:30+14:00
      cluster.heap ; 32MB ; 16TB
      cluster.servers ; 5 ; 60
      cluster.uptime ; 0s ; 10y
      cluster.hardware.disk ; 1KB/s ; 1000TB/s
      cluster.hardware.capacity ; 1MB
      cluster.hardware.drives ; 1000
      cluster.hardware.iops ; 1 ; 1000000000
      cluster.hardware.replication ; 1 ; 512
      cluster.hardware.cores ; 1 ; 4096
      cluster.hardware.cpu_per_request ; 0s ; 1h
      cluster.hardware.cpu_per_cell ; 0s ; 1s
      cluster.hardware.put ; 1us ; 60s
      cluster.hardware.flush ; 1KB/s ; 1000TB/s
      cluster.hardware.compaction ; 1KB/s ; 1000TB/s
      cluster.hardware.file_commit ; 0s ; 1h
      cluster.hardware.region_close ; 0s ; 1h
      cluster.hardware.region_open ; 0s ; 1h
      tables.t0.splits ; {algorithm: UniformSplit, regions: 300} ; ['\\x00', '\\xFF\\xFF']
      tables.t0.existing ; {size: 1B} ; {size: 2MB, age: 1s} ; {size: 50GB, age: 50y}
      tables.t0.durability ; SKIP_WAL ; ASYNC_WAL ; FSYNC_WAL
      tables.t0.families.a.versions ; 2147483647
      tables.t0.families.a.ttl ; 1s ; 60y
      tables.t0.families.a.blocksize ; 1KB ; 16MB
      tables.t0.families.a.bloomfilter ; NONE ; ROWCOL
      tables.t0.families.a.compression_ratio ; 0.001
      fields.id ; {sequence: 1000000000000000000} ; {uniform: 1} ; {uniform: 9000000000000000000}
      fields.user ; {zipf: 2, exponent: 5} ; {hotspot: 100} ; {scrambled_zipf: 1000000000}
      workloads.w1.rowkey ; k ; '{time|invert|bytes(8)}' ; '{random(2)}{id|pad(2000)}'
      workloads.w1.rate ; 0/s ; 0.000001/s ; 1000000000/s ; [{at: 30s, rate: 1M/s}]
      workloads.w1.rows ; 1 ; 100000
      workloads.w1.growth ; 5000%/hour ; -99%/hour
      workloads.w1.bursts ; {every: 1s, for: 10ms, factor: 1000} ; {every: 20s, for: 5s, rate: 0/s}
      workloads.w1.threads ; 1 ; 100000
      workloads.w1.clients ; 100000
      workloads.w1.batch ; 100000
      workloads.w1.write_buffer ; 1KB ; 1GB
      workloads.w1.cells ; {a: {size: 0B}} ; {a: {size: 9MB}} ; {a: {count: 10000, size: 1B}, b: {size: 1B}}
      workloads.w1.also ; [{delete: t0, rowkey: '{id|pad(24)}'}] ; [{get: t0}]
      workloads.x ; {increment: t0, rowkey: '{device}', rate: 50000/s} ; {delete: t0, rowkey: '{user|pad(24)}', rate: 5000/s} ; {bulk_load: t0, rowkey: '{id|md5}', every: 7s, rows: 1M}
      actions ; [{at: 0s, every: 50s, split: t0}] ; [{at: 1s, every: 1s, merge: t0, key: '0'}] ; [{at: 0s, every: 1s, move: t0}] ; [{at: 0s, add_servers: 1}, {at: 0s, crash: rs1, detection: 0s}] ; [{at: 2s, add_servers: 1}, {at: 2s, drain: rs1}, {at: 3s, balancer: off}]
      objectives ; [put p99.9 < 10ms, failed requests < 1%, stall time < 1s]
      """;

  private Extremes() {}

  static List<String> of(long seed) {
    SplittableRandom random = new SplittableRandom(~seed);
    List<String> paths = PATHS.lines().toList();
    List<String> changes = new ArrayList<>();
    for (int i = random.nextInt(1, 4); i > 0; i--) {
      List<String> parts = List.of(any(paths, random).split(" ; ", -1));
      changes.add(parts.get(0) + "=" + any(parts.subList(1, parts.size()), random));
    }
    for (int i = random.nextInt(4); i > 0; i--) {
      Setting<?> setting = any(ModelledKeys.all(), random);
      List<String> legal =
          Stream.concat(VALUES.stream(), setting.type().names().stream())
              .filter(value -> accepts(setting, value))
              .toList();
      if (!legal.isEmpty()) {
        changes.add(setting.key() + "=" + any(legal, random));
      }
    }
    return changes;
  }

  private static boolean accepts(Setting<?> setting, String value) {
    try {
      setting.type().parse(value);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private static <T> T any(List<T> choices, SplittableRandom random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
