package regionsim.policy;

import java.util.Arrays;
import java.util.List;

/**
 * What compaction selection reads of HBase's {@code HStore}. The summaries spare it a visit to each
 * file.
 *
 * @param files oldest first, those being compacted included
 * @param lengths those of the files, perhaps followed by unused places
 * @param oldestMillis the earliest time at which one of them was modified
 * @param compacting how many of them are being compacted
 * @param forceMajor whether a major compaction has been asked for and has not run yet
 * @param now epoch milliseconds
 */
@SuppressWarnings("ArrayRecordComponent") // None is compared.
public record StoreState<F extends CompactionCandidate>(
    List<F> files,
    long[] lengths,
    long oldestMillis,
    boolean hasReferences,
    int compacting,
    boolean forceMajor,
    long now) {
  public StoreState(List<F> files, int compacting, boolean forceMajor, long now) {
    this(
        files,
        files.stream().mapToLong(CompactionCandidate::length).toArray(),
        files.stream().mapToLong(CompactionCandidate::modifiedMillis).min().orElse(now),
        files.stream().anyMatch(CompactionCandidate::isReference),
        compacting,
        forceMajor,
        now);
  }

  /** The store without so many of its oldest files, among which are all that are compacting. */
  StoreState<F> from(int first) {
    if (first == 0) {
      return this;
    }
    long oldest = now;
    boolean references = false;
    for (int i = first; i < files.size(); i++) {
      oldest = Math.min(oldest, files.get(i).modifiedMillis());
      references |= files.get(i).isReference();
    }
    return new StoreState<>(
        files.subList(first, files.size()),
        Arrays.copyOfRange(lengths, first, files.size()),
        oldest,
        references,
        0,
        forceMajor,
        now);
  }
}
