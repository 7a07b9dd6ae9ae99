package regionsim.policy;

import java.util.List;

/**
 * A store as compaction selection sees it.
 *
 * @param files oldest first, those being compacted included
 * @param compacting how many of them are being compacted
 * @param firstEligible the index after the newest file that is being compacted
 * @param forceMajor whether a major compaction has been asked for and has not run yet
 * @param newestFileHoldsExpired whether the newest file's oldest cell has outlived the TTL
 */
public record StoreState(
    List<? extends Candidate> files,
    int compacting,
    int firstEligible,
    boolean forceMajor,
    boolean newestFileHoldsExpired,
    double now) {}
