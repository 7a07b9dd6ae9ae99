# One BufferedMutator writes to four regions. The hot one stalls behind a throttled compaction,
# and the three healthy ones get nothing until it takes writes again.
name: buffered-mutator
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
  hbase.hregion.memstore.block.multiplier: 2
  hbase.hstore.blockingStoreFiles: 5
  hbase.hstore.blockingWaitTime: 20s
  hbase.hstore.compaction.throughput.lower.bound: 512KB
  hbase.hstore.compaction.throughput.higher.bound: 512KB
  hbase.hstore.compaction.throughput.tune.period: 1h
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  events:
    rowkey: "{user|pad(3)}_{id|pad(10)}"
    splits: ["850", "900", "950"]
    families:
      cf: {versions: 1}
fields:
  user: {uniform: 1000}
  id: {sequence: 1}
workloads:
  ingest:
    put: events
    rate: 300/s
    write_buffer: 256KB
    cells:
      cf: {count: 2, size: 2KB}
