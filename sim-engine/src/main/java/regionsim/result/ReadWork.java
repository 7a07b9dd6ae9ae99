package regionsim.result;

/**
 * What a read costs under the table's rowkey. Figures are for one request, as means over the run.
 *
 * @param fanOut the gets or scans that the caller sends for one request, such as one a salt bucket
 * @param files store files that it looks into, after bloom filters
 * @param blocks data blocks that it reads, from the cache or the disk
 * @param cacheHitRate the share of those blocks that the block cache held
 * @param pageCacheHitRate the share of the other blocks that Linux's page cache held
 * @param driveReads random reads that reach a drive, of data, index and bloom blocks
 * @param indexMisses index and bloom blocks that the block cache lacked
 * @param indexBytes of the table's indexes and bloom filters at the end, on the server with most
 */
public record ReadWork(
    String table,
    Access access,
    double fanOut,
    double rowsScanned,
    double rowsReturned,
    double files,
    double blocks,
    double cacheHitRate,
    double diskBytes,
    double pageCacheHitRate,
    double driveReads,
    double indexMisses,
    double indexBytes) {
  /** How the rowkey serves the query. */
  public enum Access {
    /** The caller can build the whole key, or each key that it might be. */
    GET,
    /** The key narrows the query to ranges of rows. */
    RANGE_SCAN,
    /** The key is of no help. */
    FULL_SCAN
  }
}
