# Stalls outlast six retries, so each of two blocking callers loses a put every few seconds.
name: retries-exhausted
duration: 75s
seed: 1
cluster:
  servers: 1
  heap: 2GB
  uptime: 15s
  hardware:
    disk: 330MB/s
    replication: 1
    put: 0.8ms
    flush: 200MB/s
    compaction: 190MB/s
    file_commit: 14ms
    region_close: 10ms
    region_open: 450ms
hbase:
  hbase.client.retries.number: 6
  hbase.hregion.memstore.flush.size: 2MB
  hbase.hregion.memstore.block.multiplier: 2
  hbase.hstore.blockingStoreFiles: 5
  hbase.hstore.blockingWaitTime: 20s
  hbase.hstore.compaction.throughput.lower.bound: 512KB
  hbase.hstore.compaction.throughput.higher.bound: 512KB
  hbase.hstore.compaction.throughput.tune.period: 1h
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  events:
    rowkey: "{id|md5|take(8)}_{id|pad(10)}"
    families:
      cf: {versions: 1}
fields:
  id: {sequence: 1}
workloads:
  app:
    put: events
    rate: 200/s
    threads: 2
    cells:
      cf: {count: 2, size: 2KB}
