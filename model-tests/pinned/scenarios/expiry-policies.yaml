# Rows expire under the date-tiered, FIFO and ratio-based policies.
duration: 6d
cluster: {servers: 3, heap: 8GB}
hbase: {hbase.hregion.memstore.flush.size: 32MB, hbase.hregion.majorcompaction: 2d}
tables:
  tiered:
    rowkey: "{device|pad(6)}{time}"
    families: {cf: {ttl: 3d}}
    hbase:
      hbase.hstore.engine.class: DateTieredStoreEngine
      hbase.hstore.blockingStoreFiles: 60
      hbase.hstore.compaction.date.tiered.single.output.for.minor.compaction: false
  fifo:
    rowkey: "{id|md5}"
    families: {cf: {ttl: 6h}}
    hbase:
      hbase.hstore.defaultengine.compactionpolicy.class: FIFOCompactionPolicy
      hbase.hstore.blockingStoreFiles: 1000
      hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
  ratio:
    rowkey: "{id|pad(12)}"
    families: {cf: {ttl: 1d, compression_ratio: 0.4}}
    hbase: {hbase.hstore.defaultengine.compactionpolicy.class: RatioBasedCompactionPolicy}
fields: {id: {sequence: 1}, device: {uniform: 5000}}
workloads:
  a: {put: tiered, rate: 150/s, cells: {cf: {size: 400B}}}
  b: {put: fifo, rate: 100/s, cells: {cf: {size: 400B}}}
  c: {put: ratio, rate: 300/s, cells: {cf: {size: 400B}}}
