# Compaction falls behind, so flushes wait for fewer store files and the region refuses writes.
duration: 20m
cluster: {servers: 2, heap: 4GB, hardware: {preset: hdd, compaction: 4MB/s}}
hbase:
  hbase.hregion.memstore.flush.size: 8MB
  hbase.hstore.blockingStoreFiles: 6
  hbase.hstore.blockingWaitTime: 20s
  hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
tables:
  t: {rowkey: "{id|md5}", splits: ['8']}
fields: {id: {sequence: 1}}
workloads:
  w: {put: t, rate: 5000/s, cells: {cf: {size: 1KB}}}
objectives: [put p99 < 1s, stalls <= 2, stall time < 1%, no failed requests]
