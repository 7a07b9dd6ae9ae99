# The load that was put on a real HBase 2.6.4 to record the files in this folder.
name: two-tables
duration: 20m
seed: 1
cluster:
  servers: 1
  heap: 2GB
  uptime: 45s
  hardware:
    disk: 330MB/s
    replication: 1
    put: 0.8ms
    flush: 200MB/s
    compaction: 190MB/s
    file_commit: 14ms
    region_close: 10ms
    region_open: 450ms
hbase:
  hbase.hregion.memstore.flush.size: 4MB
  hbase.hregion.max.filesize: 128MB
tables:
  events:
    rowkey: "{id|md5|take(8)}_{id|pad(10)}"
    splits: {algorithm: HexStringSplit, regions: 4}
    families:
      e: {compression: gz, compression_sample: values.txt.gz}
  photos:
    rowkey: "{photo|md5|take(16)}"
    families:
      p: {versions: 1}
fields:
  id: {sequence: 1}
  photo: {sequence: 1}
workloads:
  clicks:
    put: events
    rate: 250/s
    cells:
      e: {count: 2, size: 400B}
  uploads:
    put: photos
    rate: 40/s
    cells:
      p: {size: 8KB}
  views: {get: photos, rate: 30/s}
