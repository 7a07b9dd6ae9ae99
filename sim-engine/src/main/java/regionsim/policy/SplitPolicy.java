package regionsim.policy;

/** The size test of HBase's {@code RegionSplitPolicy}: how large a store grows before a split. */
public interface SplitPolicy {
  /**
   * The size that a store must exceed.
   *
   * @param maxFileSize the table's maximum file size with this region's jitter
   * @param tableRegions online regions of this table on this server
   */
  double threshold(double maxFileSize, int tableRegions);
}
