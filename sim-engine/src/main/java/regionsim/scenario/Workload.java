package regionsim.scenario;

import java.util.List;

/**
 * A stream of requests.
 *
 * @param threads blocking callers; 0 when every request is independent
 * @param clients connections, each with its own cache of region locations
 * @param batch requests that a caller sends together; 1 for each by itself
 * @param writeBuffer the size of a BufferedMutator's buffer, which then sets the batch; 0 for none
 */
public record Workload(
    String name,
    List<Write> writes,
    List<Read> reads,
    Rate rate,
    int threads,
    int clients,
    int batch,
    long writeBuffer) {}
