# Recency: updates and gets that favour the newest rows, under a hash of a latest field.
name: latest-rows
duration: 14d
cluster: {servers: 20, heap: 31GB, hardware: ssd}
tables:
  posts:
    rowkey: "{post|md5|take(8)}{post|pad(12)}"
    splits: {algorithm: HexStringSplit, regions: 400}
fields:
  post: {latest: 1000000, grows: 500/s}
workloads:
  edit: {put: posts, cells: {cf: {size: 1KB}}, rate: {daily: {"04:00": 5000/s, "20:00": 20000/s}}}
  open: {get: posts, rate: 30000/s}
