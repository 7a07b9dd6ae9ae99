# The launcher runs this once after a build and archives the classes that it loads, so that later
# runs start sooner. It should touch as much of the program as a short run can.
start: 2027-01-04T08:00:00+08:00
duration: 10m
cluster: {servers: 3, heap: 2GB, hardware: {preset: hdd, disk: 300MB/s}}
hbase:
  hbase.hregion.memstore.flush.size: 8MB
  hbase.hregion.max.filesize: 100MB
  hbase.balancer.period: 1m
  hbase.regionserver.region.split.policy: SteppingSplitPolicy
tables:
  readings:
    rowkey: "{device|crc16|mod(10)}_{time}_{id|pad(12)}"
    splits: ["5"]
    families:
      cf: {ttl: 5m, compression_ratio: 0.5}
  index:
    rowkey: "{user|md5|take(8)}"
    splits: {algorithm: HexStringSplit, regions: 2}
fields:
  id: {sequence: 1}
  user: {uniform: 10000}
  device: {zipf: 1000}
workloads:
  ingest:
    put: readings
    cells: {cf: {count: 2, size: 1KB}}
    rate: {daily: {"04:00": 500/s, "20:00": 2000/s}}
  lookups:
    put: index
    cells: {cf: {size: 100B}}
    rate: [{at: 1m, rate: 100/s}]
    threads: 4
actions:
  - {daily: "08:05", major_compact: readings}
