# Idleness: one load, and then a hundred years in which nothing is sent.
name: idle-century
duration: 100y
cluster: {servers: 5}
tables:
  t: {rowkey: "{id|md5}", splits: {algorithm: HexStringSplit, regions: 20}}
fields: {id: {sequence: 1}}
workloads:
  load: {put: t, rate: 5000/s, rows: 100M, cells: {cf: {size: 1KB}}}
