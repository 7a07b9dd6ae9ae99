package regionsim.result;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The requests of one kind of write, over all workloads, or of one read.
 *
 * @param name put, delete or increment, or the read's name
 * @param time the mean seconds of a request that is done, by where they went; NaN if none is
 * @param rows its latency in each row of the timeline
 * @param work empty for a write
 */
public record Operation(
    String name,
    Summary.Counts requests,
    Summary.Latency latency,
    Map<TimeUse, Double> time,
    List<Timeline.Latency> rows,
    Spikes spikes,
    Optional<ReadWork> work) {}
