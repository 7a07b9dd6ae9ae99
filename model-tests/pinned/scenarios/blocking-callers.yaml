# Threads that wait for their requests: batches, a BufferedMutator, and a load that goes flat out.
duration: 20m
cluster: {servers: 3, heap: 2GB, hardware: {preset: hdd, flush: 15MB/s}}
hbase:
  hbase.hregion.memstore.flush.size: 16MB
  hbase.regionserver.region.split.policy: BusyRegionSplitPolicy
  hbase.busy.policy.minAge: 60000
  hbase.busy.policy.aggWindow: 30000
  hbase.busy.policy.blockedRequests: 0.001
tables:
  t: {rowkey: "{id|md5}", splits: ['8']}
  u: {rowkey: "{id|pad(12)}", durability: FSYNC_WAL}
fields: {id: {sequence: 1}}
workloads:
  load: {put: t, rows: 6M, threads: 16, write_buffer: default, cells: {cf: {size: 1KB}}}
  batches: {put: t, rate: 2000/s, threads: 4, batch: 50, cells: {cf: {size: 200B}}}
  slow: {put: u, rate: 400/s, threads: 2, cells: {cf: {size: 200B}}}
  r: {get: t, rate: 100/s, threads: 4}
