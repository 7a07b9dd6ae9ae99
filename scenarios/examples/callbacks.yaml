# A random salt spreads phone numbers but loses their rows; CRC16 finds them.
#
# One row holds a number's latest callback, and a later report updates it. A raw number falls in
# the region of its first three digits, so few of the 256 regions get any.
name: callbacks
duration: 6h

cluster: {servers: 8, heap: 16GB, hardware: ssd}

tables:
  callbacks:
    rowkey: "{prefix}{line|pad(8)}"
    splits: [
      001, 002, 003, 004, 005, 006, 007, 008, 009, 010, 011, 012, 013, 014, 015, 016, 017, 018,
      019, 020, 021, 022, 023, 024, 025, 026, 027, 028, 029, 030, 031, 032, 033, 034, 035, 036,
      037, 038, 039, 040, 041, 042, 043, 044, 045, 046, 047, 048, 049, 050, 051, 052, 053, 054,
      055, 056, 057, 058, 059, 060, 061, 062, 063, 064, 065, 066, 067, 068, 069, 070, 071, 072,
      073, 074, 075, 076, 077, 078, 079, 080, 081, 082, 083, 084, 085, 086, 087, 088, 089, 090,
      091, 092, 093, 094, 095, 096, 097, 098, 099, 100, 101, 102, 103, 104, 105, 106, 107, 108,
      109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126,
      127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144,
      145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162,
      163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180,
      181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198,
      199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216,
      217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234,
      235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252,
      253, 254, 255]

fields:
  # An assumed mix of carriers' prefixes, and 2 million numbers in all.
  prefix: {choice: {138: 30, 139: 20, 186: 15, 135: 10, 150: 10, 189: 10, 177: 3, 130: 2}}
  line: {uniform: 250000}

workloads:
  receive: {put: callbacks, cells: {cf: {size: 300B}}, rate: 500/s}
  update: {put: callbacks, cells: {cf: {size: 300B}}, rate: 500/s}
  status: {get: callbacks, by: [prefix, line], rate: 100/s}

objectives:
  - skew < 1.5
  - status p99 < 5ms

variants:
  raw-number: {}

  # An update draws a new salt and leaves the old row behind. A reader must ask all 256 buckets.
  random-salt:
    tables: &salted
      callbacks: {rowkey: "{random(256)|pad(3)}{prefix}{line|pad(8)}"}

  # To reach its row, each update must first ask all 256 buckets too. This variant prices those
  # gets; its put still draws a new salt, so its disk use is too high.
  salt-find-first:
    tables: *salted
    workloads:
      update:
        also: [{get: callbacks, by: [prefix, line], name: find}]

  # The number gives the bucket, so an update is one put and a read is one get.
  crc16:
    tables:
      callbacks: {rowkey: "{rest|crc16|mod(256)|pad(3)}{prefix}{line|pad(8)}"}
