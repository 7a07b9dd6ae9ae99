# One of three servers dies with edits in its MemStores. Its WAL is split, its two regions replay
# it on the others, and their puts retry until then.
name: server-crash
duration: 60s
seed: 1
cluster:
  servers: 3
  heap: 2GB
  uptime: 20s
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
  hbase.hregion.memstore.flush.size: 4MB
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  orders:
    rowkey: "{id|md5|take(8)}_{id|pad(10)}"
    splits: {algorithm: HexStringSplit, regions: 6}
    families:
      cf: {versions: 1}
fields:
  id: {sequence: 1}
workloads:
  ingest:
    put: orders
    rate: 300/s
    cells:
      cf: {count: 4, size: 1KB}
actions:
  - {at: 30s, crash: rs2, detection: 2s}
