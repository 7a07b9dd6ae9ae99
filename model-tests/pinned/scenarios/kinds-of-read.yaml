# Gets and scans of a salted table that outgrows its block cache, and is moved and compacted.
duration: 8h
cluster: {servers: 4, heap: 4GB, hardware: hdd}
tables:
  t:
    rowkey: "{user|salt(4)}{user|pad(8)}{id|pad(12)}"
    existing: {size: 80GB, age: 20d}
fields: {id: {sequence: 1}, user: {zipf: 200000}}
workloads:
  w: {put: t, rate: 1000/s, cells: {cf: {size: 500B}}}
  lookup: {get: t, rate: 300/s}
  recent: {get: t, last: 10m, rate: 800/s, batch: 10}
  history: {scan: t, by: user, limit: 50, rate: 20/s}
  export: {scan: t, last: 1m, rate: 2/h}
actions:
  - {at: 2h, move: t}
  - {at: 4h, major_compact: t}
objectives: [lookup p99 < 50ms, history max < 1s]
