# A purchase: the fewest servers for 165TB, or 495TB with its copies, at month 18, with reads.
name: month-18
duration: 2d
cluster: {servers: 60, heap: 31GB, hardware: {preset: ssd, capacity: 12TB}}
tables:
  readings:
    rowkey: "{device|md5raw|take(2)}{device|bytes(4)}{time|invert|bytes(8)}"
    splits: {algorithm: UniformSplit, regions: 200}
    existing: {age: 540d}
    families: {d: {compression_ratio: 0.25}}
fields:
  device: {uniform: 2000000}
workloads:
  ingest:
    put: readings
    cells: {d: {count: 4, size: 40B}}
    rate: {daily: {"04:00": 23000/s, "20:00": 70000/s}}
  latest: {scan: readings, by: device, limit: 1, rate: {daily: {"04:00": 1000/s, "20:00": 5000/s}}}
  day: {scan: readings, by: device, last: 24h, rate: 20/s}
objectives:
  - put p99 < 50ms
  - latest p99 < 100ms
  - disk use < 70%
  - regions per server <= 400
