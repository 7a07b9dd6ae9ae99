package regionsim.policy;

import static regionsim.policy.SortedCompactionPolicy.hasReference;

import java.util.List;

/** Takes only files with no live cell, except that a split's references are rewritten as usual. */
record FifoCompactionPolicy(SortedCompactionPolicy afterSplit) implements CompactionPolicy {
  @Override
  public boolean needsCompaction(StoreState<?> store) {
    return hasReference(store.files())
        ? afterSplit.needsCompaction(store)
        : store.files().stream().anyMatch(file -> isDead(file, store.now()));
  }

  @Override
  public boolean isMajorDue(StoreState<?> store) {
    return hasReference(store.files()) && afterSplit.isMajorDue(store);
  }

  @Override
  public <F extends Candidate> Selection<F> select(
      StoreState<F> store, boolean byUser, boolean offPeak) {
    if (hasReference(store.files())) {
      return afterSplit.select(store, byUser, offPeak);
    }
    List<F> dead =
        store.files().stream()
            .filter(file -> !file.isCompacting() && isDead(file, store.now()))
            .toList();
    return new Selection<>(dead, false, false, false, List.of());
  }

  private boolean isDead(Candidate file, long now) {
    return file.isEmpty() || file.maxTimestamp() <= now - afterSplit.ttl;
  }
}
