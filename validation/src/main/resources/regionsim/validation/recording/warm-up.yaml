# Runs on a throw-away cluster before every recording, so that HBase's code is loaded and compiled.
duration: 7s
cluster: {servers: 1}
hbase:
  hbase.hregion.memstore.flush.size: 1MB
  hbase.regionserver.hlog.blocksize: 8MB
tables:
  warm:
    rowkey: "{user|pad(6)}_{id|pad(8)}"
    hbase: {hbase.hregion.max.filesize: 4MB}
fields:
  user: {uniform: 1000}
  id: {sequence: 1}
workloads:
  independent: {put: warm, rate: [{at: 0s, rate: 400/s}, {at: 5s, rate: 0}], cells: &row {cf: {count: 4, size: 500B}}}
  blocking: {put: warm, rate: [{at: 0s, rate: 300/s}, {at: 5s, rate: 0}], threads: 4, cells: *row}
  buffered: {put: warm, rate: [{at: 0s, rate: 100/s}, {at: 5s, rate: 0}], write_buffer: 32KB, cells: *row}
  gets: {get: warm, rate: [{at: 0s, rate: 50/s}, {at: 5s, rate: 0}]}
  scans: {scan: warm, by: user, rate: [{at: 0s, rate: 20/s}, {at: 5s, rate: 0}]}
