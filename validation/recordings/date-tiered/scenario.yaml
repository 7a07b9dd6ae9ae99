# DateTiered compaction with a base window of 8 s and two windows to a tier.
name: date-tiered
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
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  metrics:
    rowkey: "{sensor|pad(4)}_{id|pad(10)}"
    families:
      cf:
        versions: 1
        hbase:
          hbase.hstore.engine.class: DateTieredStoreEngine
          hbase.hstore.blockingStoreFiles: 60
          hbase.hstore.compaction.min: 2
          hbase.hstore.compaction.date.tiered.base.window.millis: 8s
          hbase.hstore.compaction.date.tiered.windows.per.tier: 2
          hbase.hstore.compaction.date.tiered.incoming.window.min: 4
fields:
  sensor: {uniform: 1000}
  id: {sequence: 1}
workloads:
  ingest:
    put: metrics
    rate: 280/s
    cells:
      cf: {count: 2, size: 2KB}
