# On spinning disks a major compaction slows gets, and hardly touches puts.
name: major-compaction-hdd
duration: 6h

cluster:
  servers: 4
  heap: 16GB
  hardware: hdd

tables:
  events:
    rowkey: "{id|md5|take(8)}_{id|pad(12)}"
    splits: {algorithm: HexStringSplit, regions: 16}
    # Far more than the servers' memory holds.
    existing: {size: 1TB}

fields:
  id: {sequence: 1}

workloads:
  # A put's WAL sync ends in the page cache, so it waits for no disk.
  ingest:
    put: events
    cells:
      cf: {count: 1, size: 1KB}
    rate: 400/s
  lookup: {get: events, by: id, rate: 600/s}

actions:
  - {at: 4h, major_compact: events}
