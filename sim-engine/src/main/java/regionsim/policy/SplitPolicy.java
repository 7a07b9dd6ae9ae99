package regionsim.policy;

/** Says how large a store may grow before its region splits. */
public interface SplitPolicy {
  /**
   * The size that a store must exceed.
   *
   * @param maxFileSize the table's maximum file size with this region's jitter
   * @param tableRegions online regions of this table on this server
   */
  double threshold(double maxFileSize, int tableRegions);
}
