# Each command of the shell, the normalizer, and settings that change during the run.
duration: 12h
warm_up: 1h
cluster: {servers: 4, heap: 8GB}
hbase: {hbase.offpeak.start.hour: 2, hbase.offpeak.end.hour: 5}
tables:
  t: {rowkey: "{id|md5}", splits: {algorithm: HexStringSplit, regions: 8}}
  n:
    rowkey: "{user|pad(6)}{id|pad(12)}"
    splits: ['000001', '5', '6', '7', '8']
    hbase: {hbase.table.normalization.enabled: true, hbase.normalizer.merge.min_region_age.days: 0}
fields: {id: {sequence: 1}, user: {zipf: 100000}}
workloads:
  w: {put: t, rate: 2000/s, cells: {cf: {size: 700B}}}
  v: {put: n, rate: 300/s, cells: {cf: {size: 700B}}}
actions:
  - {at: 30m, every: 3h, flush: t}
  - {at: 2h, split: t, key: '1234'}
  - {at: 3h, merge: t, key: 'c1'}
  - {at: 4h, move: t, key: '5', to: rs1}
  - {at: 250m, move: t}
  - {at: 5h, balancer: by_table}
  - {at: 6h, every: 4h, major_compact: t, window: 2m}
  - {at: 7h, set: {hbase.hregion.memstore.flush.size: 32MB, hbase.regionserver.thread.compaction.small: 3}}
  - {at: 8h, set: {hbase.hregion.max.filesize: 2GB}, table: t}
  - {at: 9h, balancer: off}
