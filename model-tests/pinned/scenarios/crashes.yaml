# Servers die, one while it reopens another's regions; one is drained and two join.
duration: 1h
cluster: {servers: 6, heap: 4GB}
hbase: {hbase.balancer.period: 2m, hbase.hregion.memstore.flush.size: 32MB}
tables:
  t: {rowkey: "{id|md5}", splits: {algorithm: HexStringSplit, regions: 120}, existing: {size: 60GB}}
  u: {rowkey: "{id|pad(12)}", durability: SKIP_WAL}
fields: {id: {sequence: 1}}
workloads:
  w: {put: t, rate: 12000/s, cells: {cf: {size: 600B}}}
  v: {put: u, rate: 500/s, cells: {cf: {size: 600B}}}
  r: {get: t, rate: 300/s}
actions:
  - {at: 599s, major_compact: t}
  - {at: 600s, split: t}
  - {at: 601s, crash: rs2, detection: 5s}
  - {at: 613s, crash: rs3}
  - {at: 25m, add_servers: 2}
  - {at: 40m, drain: rs1}
objectives: [regions per server <= 50, disk use < 1%]
