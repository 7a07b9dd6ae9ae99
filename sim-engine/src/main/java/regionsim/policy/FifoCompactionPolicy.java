package regionsim.policy;

import java.util.List;
import regionsim.settings.Settings;

/** HBase's {@code FIFOCompactionPolicy}: drops expired files, and rewrites only references. */
final class FifoCompactionPolicy extends SizeTieredCompactionPolicy {
  FifoCompactionPolicy(Settings settings, double ttl, FilePicker afterSplit) {
    super(settings, ttl, afterSplit);
  }

  @Override
  public boolean needsCompaction(StoreState<?> store) {
    return store.hasReferences()
        ? super.needsCompaction(store)
        : store.files().stream().anyMatch(file -> isDead(file, store.now()));
  }

  @Override
  boolean isWorthAMajor(List<? extends CompactionCandidate> files, long now) {
    return files.stream().anyMatch(CompactionCandidate::isReference)
        && super.isWorthAMajor(files, now);
  }

  @Override
  public <F extends CompactionCandidate> CompactionSelection<F> select(
      StoreState<F> store, boolean byUser, boolean offPeak) {
    if (store.hasReferences()) {
      return super.select(store, byUser, offPeak);
    }
    List<F> dead =
        store.files().stream()
            .filter(file -> !file.isCompacting() && isDead(file, store.now()))
            .toList();
    return new CompactionSelection<>(dead, false, false, false, List.of());
  }

  private boolean isDead(CompactionCandidate file, long now) {
    return file.isEmpty() || file.maxTimestamp() <= now - ttl;
  }
}
