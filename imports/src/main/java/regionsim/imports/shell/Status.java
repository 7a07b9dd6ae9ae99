package regionsim.imports.shell;

import java.util.List;
import java.util.Map;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.FilePosition;

/**
 * What {@code status 'detailed'} says of a cluster.
 *
 * @param heapMegabytes the heap of the median server; 0 if none gave it
 * @param requestsPerSecond the rate of all servers, in their last few seconds
 * @param requests the reads and writes of all regions, HBase's own too
 * @param tables the regions of each user's table, in order
 */
public record Status(
    FilePosition place,
    int servers,
    long heapMegabytes,
    double requestsPerSecond,
    double requests,
    Map<String, List<Region>> tables) {

  /**
   * One region. Its counters run from when the region last opened.
   *
   * @param server the server's number, from 1
   * @param files the files of all its stores
   */
  public record Region(
      FilePosition place,
      RowKey start,
      int server,
      long stores,
      long files,
      long megabytes,
      long rawMegabytes,
      long reads,
      long writes) {}
}
