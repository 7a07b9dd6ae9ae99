package regionsim.policy;

import java.util.List;

/** Chooses the files of an ordinary minor compaction. */
public interface CompactionPolicy {
  /**
   * Chooses among the files from index {@code first} on.
   *
   * @param stuck whether the store is at its blocking count, or will be
   */
  Selection choose(List<? extends Candidate> files, int first, boolean stuck);
}
