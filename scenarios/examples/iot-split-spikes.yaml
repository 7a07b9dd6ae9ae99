# Devices report under their id into a table with no pre-split; latency spikes as regions split and move.
#
# The table starts as one region on one server. It splits at 256MB, the balancer gives a daughter
# to an empty server, and there, alone again, that region splits at 256MB too.
name: iot-split-spikes
duration: 20m

cluster:
  servers: 5
  heap: 16GB
  hardware: ssd

tables:
  readings:
    rowkey: "device_{device|pad(8)}_{time}"
    families:
      d: {ttl: 30d}

fields:
  device: {uniform: 100000}

workloads:
  ingest:
    put: readings
    cells:
      d: {count: 4, size: 200B}
    rate: 8000/s
