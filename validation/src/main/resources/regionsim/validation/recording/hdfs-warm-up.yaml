# Runs on each cluster on HDFS before its case, so that HBase's code is loaded and compiled.
duration: 2m
tables:
  warm_up:
    rowkey: "{id|pad(10)}"
    existing:
      regions:
        - {start: '', size: 1.7MB, files: 1}
        - {start: '0000040000', size: 1.7MB, files: 1}
        - {start: '0000080000', size: 1.7MB, files: 1}
        - {start: '0000120000', size: 1.7MB, files: 1}
        - {start: '0000160000', size: 1.7MB, files: 1}
        - {start: '0000200000', size: 1.7MB, files: 1}
fields:
  id: {uniform: 240000}
workloads:
  rows: {put: warm_up, cells: {cf: {size: 8B}}, rate: 0}
  puts: {put: warm_up, cells: {cf: {size: 8B}}, rows: 100M, threads: 8}
  increments: {increment: warm_up, rows: 100M, threads: 8}
  gets: {get: warm_up, rows: 100M, threads: 8}
  scans: {scan: warm_up, by: id, rows: 100M, threads: 8}
