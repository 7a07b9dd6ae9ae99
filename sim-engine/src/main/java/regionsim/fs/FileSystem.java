package regionsim.fs;

/** The cluster's HDFS, as far as a server sees it. Lengths are those of one copy. */
public interface FileSystem {
  /** How many copies each block gets. */
  int copies();

  void create(long length);

  /** Deletes a file that never became a store file, such as an aborted compaction's output. */
  void delete(long length);

  /**
   * Archives a store file that is no longer needed.
   *
   * @param ofParentRegion whether it lies in a split or merged region, which the CatalogJanitor
   *     must remove first
   */
  void archive(long length, boolean ofParentRegion);
}
