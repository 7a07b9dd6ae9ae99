# A bulk load every 4 s adds files faster than a throttled compaction merges them. Each
# load first flushes what a light put workload has written.
name: bulk-loads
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
  hbase.hregion.memstore.flush.size: 2MB
  hbase.hstore.blockingStoreFiles: 7
  hbase.hstore.compaction.throughput.lower.bound: 1MB
  hbase.hstore.compaction.throughput.higher.bound: 1MB
  hbase.hstore.compaction.throughput.tune.period: 1h
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  facts:
    splits: ["8"]
    families:
      cf: {versions: 1}
fields:
  id: {sequence: 1}
workloads:
  nightly:
    bulk_load: facts
    rowkey: "{id|md5|take(8)}_load_{id|pad(10)}"
    every: 4s
    rate: 250/s
    cells:
      cf: {count: 2, size: 2KB}
  live:
    put: facts
    rowkey: "{id|md5|take(8)}_live_{id|pad(10)}"
    rate: 100/s
    cells:
      cf: {count: 2, size: 500B}
