package regionsim.policy;

import java.util.List;

/** Picks a minor compaction's files by size, as {@code applyCompactionPolicy} does in HBase. */
interface FilePicker {
  /** {@code stuck} says that the store is at its blocking count, or will be. */
  <F extends CompactionCandidate> List<F> pick(
      List<F> files, int minFiles, boolean offPeak, boolean stuck);
}
