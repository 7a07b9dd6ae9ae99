# Many regions share a small heap: forced flushes, a throttled flusher, and reads behind held writes.
duration: 15m
cluster: {servers: 2, heap: 512MB, hardware: {preset: ssd, flush: 6MB/s}}
hbase:
  hbase.regionserver.flush.throughput.controller: PressureAwareFlushThroughputController
  hbase.hstore.blockingStoreFiles: 7
tables:
  t: {rowkey: "{id|md5}", splits: {algorithm: HexStringSplit, regions: 48}}
  u: {rowkey: "{user|pad(8)}", splits: ['00000100', '00010000']}
fields: {id: {sequence: 1}, user: {zipf: 1000000}}
workloads:
  w: {put: t, rate: 6000/s, bursts: {every: 5m, for: 40s, factor: 5}, cells: {cf: {size: 800B}}}
  v: {put: u, rate: 500/s, cells: {cf: {size: 300B}}}
  r: {get: t, rate: 200/s}
objectives: [get p99 < 100ms in every window, skew of u < 1.5, skew < 1.2]
