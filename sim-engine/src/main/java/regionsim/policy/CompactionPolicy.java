package regionsim.policy;

/** Says when to compact a store and which files, as HBase's {@code CompactionPolicy} does. */
public interface CompactionPolicy {
  /** Whether a request is worth queueing. Selection may still choose nothing. */
  boolean needsCompaction(StoreState<?> store);

  boolean isMajorDue(StoreState<?> store);

  /** The files of the selection are a sublist of the store's, or a list of their own. */
  <F extends CompactionCandidate> CompactionSelection<F> select(
      StoreState<F> store, boolean byUser, boolean offPeak);
}
