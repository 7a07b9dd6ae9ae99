package regionsim.imports.shell;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.FilePosition;

/**
 * A cluster's servers and regions, as {@code status 'detailed'} gives them. Other sources give a
 * part of that.
 *
 * @param heapMegabytes the heap of the median server; 0 if none gave it
 * @param requestsPerSecond the rate of all servers; 0 if it is not known
 * @param requests the reads and writes of all regions, HBase's own too
 * @param tables the regions of each user's table, in order
 */
public record Status(
    FilePosition place,
    Source source,
    int servers,
    long heapMegabytes,
    double requestsPerSecond,
    double requests,
    Map<String, List<Region>> tables) {

  /** Servers are numbered in this order, which puts rs2 before rs10. */
  public static final Comparator<String> HOST_ORDER =
      Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder());

  /** The kind of file that listed the regions. */
  public enum Source {
    STATUS,
    /** Its only counter adds the reads to the writes, and stands as the writes. */
    LIST_REGIONS,
    JMX
  }

  /**
   * One region. Its counters run from when the region last opened.
   *
   * @param name the encoded name; empty if it is not known
   * @param server the server's number, from 1
   * @param files the files of all its stores
   */
  public record Region(
      FilePosition place,
      String name,
      RowKey start,
      int server,
      long stores,
      long files,
      long megabytes,
      long rawMegabytes,
      long reads,
      long writes) {
    Region on(int other) {
      return new Region(
          place, name, start, other, stores, files, megabytes, rawMegabytes, reads, writes);
    }

    public Region from(RowKey key) {
      return new Region(
          place, name, key, server, stores, files, megabytes, rawMegabytes, reads, writes);
    }
  }
}
