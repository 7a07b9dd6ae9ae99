package regionsim.policy;

import java.util.List;

/** Picks, by their sizes, the neighbouring files that a minor compaction should merge. */
interface FilePicker {
  /** {@code stuck} says that the store is at its blocking count, or will be. */
  <F extends CompactionCandidate> List<F> pick(
      List<F> files, int minFiles, boolean offPeak, boolean stuck);
}
