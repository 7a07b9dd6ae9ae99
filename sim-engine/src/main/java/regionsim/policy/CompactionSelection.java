package regionsim.policy;

import java.util.List;

/**
 * The files to compact, oldest first, as in HBase's {@code CompactionRequestImpl}; maybe none.
 *
 * @param allFiles whether HBase treats them as the whole store, and so drops delete markers
 * @param offPeak whether it takes up the server's one off-peak compaction
 * @param boundaries the ascending timestamps at each of which another output file begins
 */
public record CompactionSelection<F extends CompactionCandidate>(
    List<F> files, boolean major, boolean allFiles, boolean offPeak, List<Long> boundaries) {}
