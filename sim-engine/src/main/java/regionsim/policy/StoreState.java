package regionsim.policy;

import java.util.List;

/**
 * What compaction selection reads of HBase's {@code HStore}.
 *
 * @param files oldest first, those being compacted included
 * @param compacting how many of them are being compacted
 * @param forceMajor whether a major compaction has been asked for and has not run yet
 * @param now epoch milliseconds
 */
public record StoreState<F extends CompactionCandidate>(
    List<F> files, int compacting, boolean forceMajor, long now) {}
