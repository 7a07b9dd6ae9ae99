# Gets of written rows whose keys are drawn from a billion values, so that no key comes twice.
name: gets-of-sparse-keys
duration: 30s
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
  hbase.hstore.compaction.min: 10
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  messages:
    rowkey: "{user|pad(10)}"
    families:
      cf: {versions: 1}
fields:
  user: {uniform: 1000000000}
  id: {sequence: 1}
workloads:
  ingest:
    put: messages
    rate: 250/s
    cells:
      cf: {count: 2, size: 2KB}
  get: {get: messages, rate: 100/s}
