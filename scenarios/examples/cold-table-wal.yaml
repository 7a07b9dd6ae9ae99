# A trickle of puts pins gigabytes of WAL, and a crash must split them all.
#
# A WAL file is kept until all its edits are flushed. The audit table has a few in each, and never
# fills a MemStore, so files pile up until their limit, 102 for this heap, forces it to flush.
name: cold-table-wal
duration: 3h

cluster: {servers: 4, heap: 16GB, hardware: {preset: hdd, compaction: 60MB/s}}

tables:
  sessions:
    rowkey: "{session|md5}"
    splits: {algorithm: HexStringSplit, regions: 16}
  audit:
    rowkey: "{id|md5}"
    splits: {algorithm: HexStringSplit, regions: 8}

fields:
  session: {uniform: 200000}   # overwritten again and again, so the disks hold little but WAL
  id: {sequence: 1}

workloads:
  touch: {put: sessions, cells: {cf: {size: 1KB}}, rate: 20000/s}
  trickle: {put: audit, cells: {cf: {size: 200B}}, rate: 10/s}

actions:
  - {at: 2h38m, crash: rs2}   # a bad moment: shortly before a forced flush

objectives:
  - no failed requests   # a client gives up after 128 s

variants:
  # No cure: only the hourly flush is left to free the files.
  maxlogs-200:
    hbase: {hbase.regionserver.maxlogs: 200}

  # A lower limit caps the WAL, whichever table pins it.
  maxlogs-32:
    hbase: {hbase.regionserver.maxlogs: 32}

  # The cold table alone flushes by age, after 5 to 10 minutes.
  flush-audit-5m:
    tables:
      audit:
        hbase: {hbase.regionserver.optionalcacheflushinterval: 5m}
