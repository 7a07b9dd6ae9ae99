# Weeks of a load that has a daily curve, weekends and growth, on disks that fill.
duration: 40d
start: 2027-03-03T08:30:00+08:00
cluster: {servers: 5, heap: 16GB, hardware: {preset: ssd, capacity: 1500GB}}
tables:
  events:
    rowkey: "{region}{time|date(yyyyMMdd)}{id}"
    hbase: {hbase.regionserver.region.split.policy: IncreasingToUpperBoundRegionSplitPolicy}
  latest: {rowkey: "{item|pad(10)}"}
fields: {id: uuid, region: {choice: {eu: 3, us: 1}}, item: {latest: 100000, grows: 5/s}}
workloads:
  w:
    put: events
    rate: {daily: {"04:00": 200/s, "20:00": 2000/s}}
    weekdays: {sat: 0.5, sun: 0.3}
    growth: 20%/month
    cells: {cf: {size: 500B}}
  v: {put: latest, rate: 100/s, cells: {cf: {size: 200B}}}
