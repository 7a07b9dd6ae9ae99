package regionsim.policy;

/** Says when to compact a store and which files, as HBase's {@code CompactionPolicy} does. */
public interface CompactionPolicy {
  /** Whether a request is worth queueing. Selection may still choose nothing. */
  boolean needsCompaction(StoreState<?> store);

  boolean isMajorDue(StoreState<?> store);

  /** The files of the selection may be a view of the store's. */
  <F extends CompactionCandidate> CompactionSelection<F> select(
      StoreState<F> store, boolean byUser, boolean offPeak);
}
