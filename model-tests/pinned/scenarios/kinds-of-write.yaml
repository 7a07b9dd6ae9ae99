# Overwrites, versions, deletes, increments and index writes, in one mix.
duration: 2d
cluster: {servers: 3, heap: 8GB}
hbase: {hbase.hregion.memstore.flush.size: 32MB, hbase.hregion.max.filesize: 1GB}
tables:
  users: {rowkey: "{user|md5}", families: {p: {versions: 3}, c: {bloomfilter: ROWCOL}}}
  queue: {rowkey: "{id|pad(12)}"}
  index: {rowkey: "{user|pad(8)}{id|pad(12)}"}
fields: {id: {sequence: 1}, user: {zipf: 5000000}}
workloads:
  app:
    rate: 1500/s
    mix:
      - put: users
        weight: 6
        cells: {p: {count: 3, size: {median: 200B, p99: 4KB}}}
        also: [{put: index, cells: {cf: {size: 10B}}}]
      - {increment: users, weight: 3, cells: {c: {count: 2}}}
      - {delete: users}
  produce: {put: queue, rate: 400/s, cells: {cf: {size: 500B}}}
  consume: {delete: queue, rate: [{at: 1h, rate: 400/s}]}
actions:
  - {daily: "03:00", major_compact: queue}
