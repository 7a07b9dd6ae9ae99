# The lab's machine, as values for --set. Its cases state the drive, the cores and `put`.
# docs/hardware.md says how to measure each figure. Clients share the two cores, so the processor
# times include theirs.
all:
  # Of 24GB, the emulated drive's image and the other JVMs take about 9.
  cluster.memory: 15GB
  # Everything goes over loopback.
  cluster.hardware.network: 100Gbit/s
  # The drive's requests beside a compaction: two reads of 128KB, then one write.
  cluster.hardware.read_run: 256KB
  cluster.hardware.write_run: 600KB
  cluster.hardware.seeks_per_miss: 1.35
  cluster.hardware.cpu_per_request: 57us
  cluster.hardware.cpu_per_cell: 14us
  cluster.hardware.cpu_per_mb: 7ms
  cluster.hardware.cpu_per_get: 32us
  cluster.hardware.cpu_per_scanned_cell: 0.15us
  cluster.hardware.cpu_per_read_mb: 1ms
  cluster.hardware.cpu_per_block: 170us
  cluster.hardware.gc_pause: 10ms
  # From the RegionServer's log.
  cluster.hardware.file_commit: 450ms
  cluster.hardware.region_close: 50ms
  cluster.hardware.region_open: 2.85s
  cluster.hardware.move_open: 600ms
cold:
  cluster.page_cache: 0
warm:
  # The virtual machine drops idle pages, so only about as much stays as the lab holds in place.
  cluster.page_cache: 3GB
