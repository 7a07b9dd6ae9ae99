# More requests than the handlers take: call queues, backoff and failures, with splits meanwhile.
duration: 12m
cluster: {servers: 3, heap: 8GB}
hbase:
  hbase.regionserver.handler.count: 4
  hbase.hregion.memstore.flush.size: 32MB
  hbase.hregion.max.filesize: 400MB
tables:
  t: {rowkey: "{id|pad(12)}"}
fields: {id: {sequence: 1}}
workloads:
  w:
    put: t
    rate: [{at: 0s, rate: 1000/s}, {at: 1m, rate: 30000/s}, {at: 7m, rate: 500/s}, {at: 11m, rate: 40000/s}]
    clients: 20
    cells: {cf: {size: 500B}}
objectives: [failed puts < 0.1%, put p99.9 < 2s in every 1m window]
