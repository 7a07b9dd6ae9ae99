package regionsim.model;

import java.util.List;
import regionsim.result.Event;
import regionsim.result.Result;

/**
 * A scenario small enough to work by hand. A put takes 1,024 bytes of heap and 952 of data, so at
 * 1,024 puts a second the MemStore grows by 1MB a second. Files are written almost at once.
 */
final class Small {
  static final int MB = 1 << 20;
  static final double DATA = 952;

  private static final String YAML =
      """
      duration: 60s
      cluster:
        heap: 10GB
        uptime: 0s
        hardware:
          {disk: 1000GB/s, flush: 1000GB/s, compaction: 1000GB/s, file_commit: 0s, put: 1ms,
           region_close: 0s, region_open: 450ms, cpu_per_cell: 0s, cpu_per_mb: 0s,
           cpu_per_compacted_cell: 0s, gc_pause: 0s, network: 1000GB/s}
      hbase:
        hbase.regionserver.throughput.controller: NoLimitThroughputController
        hbase.hregion.max.filesize.jitter: 0
      tables:
        t: {rowkey: "{id|md5|take(16)}", families: {f: {}}}
      fields: {id: {sequence: 1}}
      workloads:
        w: {put: t, rate: 1024/s, cells: {f: {size: 913}}}
      """;

  private Small() {}

  /** Each override is a NAME=VALUE, as for --set. */
  static Result run(String... overrides) {
    return Runs.run(YAML, overrides);
  }

  static List<Event> flushes(Result result) {
    return Runs.events(result, Event.Kind.FLUSH);
  }

  /** When the events began, to a tenth of a second. */
  static List<Double> times(Result result, Event.Kind kind) {
    return Runs.events(result, kind).stream()
        .map(event -> Math.round(event.time() * 10) / 10.0)
        .toList();
  }
}
