package regionsim.server;

import regionsim.model.Runs;
import regionsim.result.Operation;
import regionsim.result.Result;

/** One server with one slow drive and no page cache, whose figures can be worked by hand. */
final class ServerLoads {
  /** A get that misses takes one seek of 10 ms and 64KB at 100MB/s. */
  static final double MISS = 0.01 + 64.0 / 1024 / 100;

  static final String PUTS = "workloads.puts={put: fresh, cells: {cf: {size: 200B}}, %s}";
  static final String GETS = "workloads.gets={get: big, %s}";

  private static final String YAML =
      """
      duration: 60s
      warm_up: 10s
      cluster:
        heap: 8GB
        memory: 20GB
        page_cache: 0
        hardware:
          {preset: hdd, drives: 1, disk: 100MB/s, iops: 100, seeks_per_miss: 1, replication: 1,
           put: 1ms}
      hbase:
        hfile.block.cache.size: 0.2
        hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
      tables:
        big: {rowkey: "{id|md5}", existing: {regions: [{start: '', size: 20GB, files: 1}]},
              families: {cf: {bloomfilter: none}}}
        fresh: {rowkey: "{key|md5}", splits: {algorithm: HexStringSplit, regions: 4}}
      fields: {id: {uniform: 20000000}, key: {uniform: 1000000000}}
      workloads:
        rows: {put: big, cells: {cf: {size: 1KB}}, rate: 0}
      """;

  private ServerLoads() {}

  static Result run(String... changes) {
    return Runs.run(YAML, changes);
  }

  static Operation named(Result result, String name) {
    return result.operations().stream()
        .filter(operation -> operation.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  /** Requests a second after the warm-up. */
  static double rate(Result result, String name) {
    return named(result, name).requests().done()
        / (result.scenario().duration() - result.scenario().warmUp());
  }

  static double mean(Operation operation) {
    return operation.time().values().stream().mapToDouble(Double::doubleValue).sum();
  }
}
