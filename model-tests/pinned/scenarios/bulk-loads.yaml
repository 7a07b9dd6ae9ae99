# Bulk loads beside puts, into regions that were listed one by one, split, and lose their server.
duration: 1d
cluster: {servers: 3, heap: 8GB}
hbase: {hbase.hregion.max.filesize: 4GB}
tables:
  t:
    rowkey: "{id|md5}"
    existing:
      regions:
        - {start: '', size: 3GB, files: 12, server: rs2}
        - {start: '8', size: 2GB}
fields: {id: {sequence: 1}}
workloads:
  w: {put: t, rate: 500/s, cells: {cf: {size: 1KB}}}
  import: {bulk_load: t, every: 50m, rows: 1M, cells: {cf: {size: 1KB}}}
actions:
  - {at: 30000100ms, crash: rs2}
