package regionsim.benchmarks.commands;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Writes inputs of any size into a folder. */
record Inputs(Path folder) {
  private static final int REGIONS_PER_SERVER = 100;
  private static final LocalDateTime START = LocalDateTime.of(2027, 1, 4, 0, 0);
  private static final DateTimeFormatter LOG_TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss,SSS", Locale.ROOT);

  /** A scenario with month-100-servers' load on each server, and a TTL that prevents splits. */
  Path cluster(int servers, int regions, int days) throws IOException {
    return Files.writeString(
        folder.resolve("cluster-%s-%s-%s.yaml".formatted(servers, regions, days)),
        """
        duration: %sd
        cluster: {servers: %s, heap: 31GB, hardware: ssd}
        tables:
          events:
            rowkey: "{id|md5|take(8)}_{id|pad(14)}"
            splits: {algorithm: HexStringSplit, regions: %s}
            families: {cf: {ttl: 7d, compression_ratio: 0.15}}
        fields: {id: {sequence: 1}}
        workloads:
          ingest:
            put: events
            cells: {cf: {size: 600B}}
            rate: {daily: {"04:00": %s/s, "20:00": %s/s}}
        """
            .formatted(days, servers, regions, 2000 * servers, 8000 * servers));
  }

  /** What the shell prints for {@code status 'detailed'}. */
  Path status(int regions) throws IOException {
    String head = "version 2.6.4\n%s live servers\n".formatted(regions / REGIONS_PER_SERVER);
    return write("status-" + regions + ".txt", head, regions, Inputs::statusOfRegion);
  }

  private static String statusOfRegion(int region) {
    String server =
        """
            rs%s.example.net:16020 1772000000000
                requestsPerSecond=5000.0, numberOfOnlineRegions=%s, usedHeapMB=9000, maxHeapMB=16384
        """
            .formatted(region / REGIONS_PER_SERVER, REGIONS_PER_SERVER);
    String startKey = region == 0 ? "" : HexFormat.of().toHexDigits(region);
    return (region % REGIONS_PER_SERVER == 0 ? server : "")
        + """
                "events,%s,1771000000000.%s."
                    numberOfStores=1, numberOfStorefiles=3, storefileUncompressedSizeMB=9000, \
        storefileSizeMB=%s, memstoreSizeMB=60, readRequestsCount=1000, writeRequestsCount=%s
        """
            .formatted(startKey, encodedName(region), 3000 + region % 97, 900_000 + region);
  }

  /** A RegionServer's log, with a flush every two seconds. */
  Path log(int flushes) throws IOException {
    return write("regionserver-" + flushes + ".log", "", flushes, Inputs::linesOfFlush);
  }

  private static String linesOfFlush(int flush) {
    LocalDateTime start = START.plusSeconds(2L * flush);
    return """
    %1$s INFO  [MemStoreFlusher.0] regionserver.HRegion: Flushing %3$s 1/1 column families, \
    dataSize=120 MB heapSize=128 MB
    %2$s INFO  [MemStoreFlusher.0] regionserver.HStore: Added \
    hdfs://nn/hbase/data/default/events/%3$s/cf/%4$s, entries=200000, sequenceid=%5$s, filesize=30 M
    %2$s INFO  [MemStoreFlusher.0] regionserver.HRegion: Finished flush of dataSize \
    ~120 MB/125829120, heapSize ~128 MB/134217728, currentSize=0 B/0 for %3$s in 1000ms, \
    sequenceid=%5$s, compaction requested=false
    """
        .formatted(
            LOG_TIME.format(start),
            LOG_TIME.format(start.plusSeconds(1)),
            encodedName(flush % REGIONS_PER_SERVER),
            encodedName(flush),
            flush);
  }

  /** A scenario that replays a trace of a thousand requests a second, a quarter of them gets. */
  Path replay(int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    IntFunction<String> row =
        i ->
            (1_773_082_800_000L + i)
                + (random.nextInt(4) == 0 ? ",get,user" : ",put,user")
                + random.nextInt(10_000_000)
                + ",1000\n";
    Path trace = write("trace-" + rows + ".csv", "time,op,key,size\n", rows, row);
    return Files.writeString(
        folder.resolve("trace-" + rows + ".yaml"),
        "tables: {events: {}}\nworkloads: {traffic: {trace: " + trace.getFileName() + "}}\n");
  }

  private static String encodedName(int number) {
    return HexFormat.of().toHexDigits(number).repeat(4);
  }

  private Path write(String name, String head, int items, IntFunction<String> item)
      throws IOException {
    Path file = folder.resolve(name);
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      out.write(head);
      for (int i = 0; i < items; i++) {
        out.write(item.apply(i));
      }
    }
    return file;
  }
}
