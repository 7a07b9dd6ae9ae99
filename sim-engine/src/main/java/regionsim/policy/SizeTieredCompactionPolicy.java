package regionsim.policy;

import java.util.List;
import regionsim.policy.FilePicker.Run;
import regionsim.settings.Settings;

/**
 * Models HBase's {@code RatioBasedCompactionPolicy} and {@code ExploringCompactionPolicy}, which
 * differ only in their picker. Unlike HBase, it never starts a major for poor locality.
 */
class SizeTieredCompactionPolicy extends SortedCompactionPolicy {
  private final FilePicker picker;

  SizeTieredCompactionPolicy(Settings settings, double ttl, FilePicker picker) {
    super(settings, ttl);
    this.picker = picker;
  }

  @Override
  public boolean needsCompaction(StoreState<?> store) {
    return store.files().size() - store.compacting() >= minFiles;
  }

  @Override
  Merge minor(StoreState<?> candidates, boolean offPeak, boolean stuck) {
    Run all = new Run(0, candidates.files().size());
    Run picked = picker.pick(candidates.lengths(), all, minFiles, offPeak, stuck);
    return picked.size() < minFiles ? Merge.NONE : new Merge(picked, List.of());
  }

  @Override
  List<Long> majorBoundaries(List<? extends CompactionCandidate> files, long now) {
    return List.of();
  }

  @Override
  boolean isWorthAMajor(List<? extends CompactionCandidate> files, long now) {
    return files.size() > 1 || (ttl < Long.MAX_VALUE && now - files.get(0).minTimestamp() > ttl);
  }
}
