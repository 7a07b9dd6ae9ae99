package regionsim.region;

import regionsim.store.Store;

/** Takes a region's requests for a compaction, as in HBase. */
public interface CompactionRequester {
  /** A system request, whose files are selected when a thread takes it. */
  void requestCompaction(Region region, Store store);

  /** Drops the requests of a region that is closing. */
  void cancel(Region region);

  int queueLength();

  int threads();
}
