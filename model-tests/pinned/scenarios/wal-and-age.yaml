# Flushes for the WAL count, for age and for changes, of families that fill at different rates.
duration: 3h
cluster: {servers: 2, heap: 8GB, uptime: 50m}
hbase:
  hbase.regionserver.hlog.blocksize: 32MB
  hbase.regionserver.maxlogs: 12
  hbase.regionserver.optionalcacheflushinterval: 10m
  hbase.regionserver.flush.per.changes: 400000
tables:
  busy: {rowkey: "{id|md5}", splits: ['8'], families: {big: {}, small: {}}}
  quiet: {rowkey: "{id|md5}", splits: {algorithm: HexStringSplit, regions: 6}}
  unlogged: {rowkey: "{id|md5}", durability: SKIP_WAL}
fields: {id: {sequence: 1}}
workloads:
  w:
    put: busy
    rate: [{at: 0s, rate: 3000/s}, {at: 1h, rate: 0/s}, {at: 90m, rate: 200/s}]
    cells: {big: {size: 1KB}, small: {size: 10B}}
  q: {put: quiet, rate: 3/min, cells: {cf: {size: 100B}}}
  s: {put: unlogged, rate: 900/s, cells: {cf: {size: 20B}}}
