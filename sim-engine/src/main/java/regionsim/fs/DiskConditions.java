package regionsim.fs;

import org.jspecify.annotations.Nullable;
import regionsim.observe.Origin;

/**
 * What flushes, compactions, replicas and write-back leave for a server's requests.
 *
 * @param walBytes the most that the WAL may take each second; infinite unless Linux throttles it
 * @param readRoom the share of the drives' time that write-back leaves for random operations
 * @param streamWait how long such an operation waits for streams, before any queue of its like
 * @param streamUse the share of the drives' time that streams take
 * @param cores the processors that flushes and compactions leave
 * @param linkIn bytes a second that the link has left, as has {@code linkOut}
 * @param origin the work that keeps the drives busiest; null if there is none
 */
public record DiskConditions(
    double walBytes,
    double readRoom,
    double streamWait,
    double streamUse,
    double cores,
    double linkIn,
    double linkOut,
    SyncStalls stalls,
    @Nullable Origin origin) {}
