# Cells live for 20 s. Any three files are over compaction.max.size, so none is ever merged: each
# grows old and is dropped whole.
name: expiring-files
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
  hbase.hstore.compaction.max.size: 5MB
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  metrics:
    rowkey: "{id|md5|take(8)}_{id|pad(10)}"
    families:
      cf: {versions: 1, ttl: 20s}
fields:
  id: {sequence: 1}
workloads:
  ingest:
    put: metrics
    rate: 350/s
    cells:
      cf: {count: 2, size: 2KB}
