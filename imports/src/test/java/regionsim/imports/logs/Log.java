package regionsim.imports.logs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a server's log in the words of HBase 2.6. Times are seconds from {@link #ZERO}. */
final class Log {
  static final LocalDateTime ZERO = LocalDateTime.parse("2027-03-01T10:00:00");
  static final String FLUSHER = "MemStoreFlusher.0";
  static final String CLOSER = "RS_CLOSE_REGION-regionserver/%s:16020-0";
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss,SSS", Locale.ROOT);

  /** A region of the table shop:orders. */
  record Name(String start, long id) {
    String encoded() {
      return "%016x%016x".formatted(id, start.hashCode());
    }

    String full() {
      return "shop:orders," + start + "," + id + "." + encoded() + ".";
    }

    String folder() {
      return "hdfs://nn/hbase/data/shop/orders/" + encoded();
    }
  }

  final List<String> lines = new ArrayList<>();
  private final String host;

  Log(String host) {
    this.host = host;
  }

  Log line(double time, String thread, String logger, String message) {
    String stamp = ZERO.plusNanos(Math.round(time * 1000) * 1_000_000).format(STAMP);
    lines.add(
        "%s INFO  [%s] regionserver.%s: %s"
            .formatted(stamp, thread.replace("%s", host), logger, message));
    return this;
  }

  /** Each family gets a file of 3 MB from 4 MB of data. */
  Log flush(double start, double end, String thread, Name region, String... families) {
    int count = families.length;
    line(
        start,
        thread,
        "HRegion",
        "Flushing %s %s/2 column families, dataSize=4 MB heapSize=5 MB"
            .formatted(region.encoded(), count));
    for (String family : families) {
      String file = "/" + family + "/f" + lines.size();
      line(
          end,
          thread,
          "DefaultStoreFlusher",
          "Flushed memstore data size=4.00 MB at sequenceid=9 (bloomFilter=true), to="
              + region.folder()
              + "/.tmp"
              + file);
      line(
          end,
          thread,
          "HStore",
          "Added " + region.folder() + file + ", entries=7, sequenceid=9, filesize=3.0 M");
    }
    return line(
        end,
        thread,
        "HRegion",
        "Finished flush of dataSize ~4 MB/%s, heapSize ~5 MB/5242880, currentSize=0 B/0 for %s in %sms, sequenceid=9, compaction requested=false"
            .formatted(count * (4 << 20), region.encoded(), Math.round((end - start) * 1000)));
  }

  Log startCompaction(double time, String thread, Name region, String size) {
    line(
        time,
        thread,
        "HRegion",
        "Starting compaction of %s/d in %s".formatted(region.encoded(), region.full()));
    return line(
        time,
        thread,
        "HStore",
        "/d/cut-at-the-front] into tmpdir=" + region.folder() + "/.tmp, totalSize=" + size);
  }

  /** {@code what} is such as {@code major compaction of 3 (all)}. */
  Log endCompaction(
      double time, String thread, Name region, String what, String size, String took) {
    return line(
        time,
        thread,
        "HStore",
        "Completed %s file(s) in %s/d of %2$s into f(size=%s), total size for store is 2.0 G. This selection was in queue for 0sec, and took %s to execute."
            .formatted(what, region.encoded(), size, took));
  }

  Log close(double start, double end, Name region) {
    line(start, CLOSER, "UnassignRegionHandler", "Close " + region.encoded());
    line(start, CLOSER, "HRegion", "Closing region " + region.full());
    return line(end, CLOSER, "HRegion", "Closed " + region.full());
  }

  Log open(double time, Name region) {
    String thread = "RS_OPEN_REGION-regionserver/%s:16020-0";
    line(time, thread, "AssignRegionHandler", "Open " + region.full());
    return line(time, thread, "HRegion", "Opened " + region.encoded() + "; next sequenceid=2");
  }

  Log refuse(double time, Name region) {
    line(time, "handler=1", "HRegion", "Region is too busy due to exceeding memstore size limit.");
    lines.add(
        "org.apache.hadoop.hbase.RegionTooBusyException: Over memstore limit=512.0 M, regionName="
            + region.encoded()
            + ", server=x,16020,1");
    lines.add(
        "\tat org.apache.hadoop.hbase.regionserver.HRegion.checkResources(HRegion.java:5126)");
    return this;
  }

  Path save(Path folder) throws IOException {
    return Files.write(
        folder.resolve("hbase-hbase-regionserver-" + host + ".example.org.log"), lines);
  }
}
