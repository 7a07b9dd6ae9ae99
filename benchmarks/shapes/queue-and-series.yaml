# Shared rows: a queue whose rows are updated and deleted, beside an encoded, date-tiered series.
name: queue-and-series
duration: 14d
cluster: {servers: 40, heap: 31GB, hardware: ssd}
tables:
  jobs:
    rowkey: "{id|crc16|mod(200)|pad(3)}{id|pad(14)}"
    splits: {algorithm: DecimalStringSplit, regions: 1000}
  series:
    rowkey: "{device|md5|take(4)}{device|pad(7)}{time}"
    splits: {algorithm: HexStringSplit, regions: 1200}
    hbase: {hbase.hstore.engine.class: DateTieredStoreEngine}
    families: {cf: {ttl: 10d, data_block_encoding: FAST_DIFF, compression: snappy}}
fields:
  id: {sequence: 1}
  device: {uniform: 3000000}
workloads:
  submit: {put: jobs, cells: {cf: {size: 800B}}, rate: {daily: {"04:00": 5000/s, "14:00": 20000/s}}}
  start: {put: jobs, follows: submit, after: 10m, cells: {cf: {size: 100B}}}
  finish: {delete: jobs, follows: submit, after: 6h}
  sample: {put: series, cells: {cf: {count: 3, size: 8B}}, rate: 60000/s}
