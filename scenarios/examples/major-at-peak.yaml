# A weekly major compaction at 20:00 meets the peak; one from 02:00 avoids it.
#
# Gets already take half of the spinning disks at 20:00, when a job rewrites the whole table.
name: major-at-peak
start: 2027-01-04T00:00:00+08:00
duration: 7d
window: 1m

cluster: {servers: 4, heap: 16GB, hardware: hdd}

hbase:
  hbase.hregion.majorcompaction: 0

tables:
  orders:
    rowkey: "{id|md5}"
    splits: {algorithm: HexStringSplit, regions: 120}
    existing: {size: 800GB}

fields:
  id: {sequence: 1}

workloads:
  checkout:
    put: orders
    cells: {cf: {size: 200B}}
    rate: &day {daily: {"02:00": 50/s, "06:00": 50/s, "12:00": 600/s, "20:00": 1500/s}}
  lookup: {get: orders, by: id, rate: *day}

actions:
  - {daily: "20:00", every: 7d, major_compact: orders}

objectives:
  - get p99 < 100ms in every 10m window

variants:
  at-20: {}

  # One region at a time on each server, and none starts after 04:00.
  night-window:
    actions:
      - {daily: "02:00", every: 7d, major_compact: orders, window: 2h}

  # HBase's own weekly majors come a region at a time, at any hour. Off-peak hours change the
  # compaction ratio and the throughput limit, and schedule nothing.
  automatic:
    hbase:
      hbase.hregion.majorcompaction: 7d
      hbase.offpeak.start.hour: 2
      hbase.offpeak.end.hour: 4
    actions: []
