package regionsim.scenario;

import java.util.List;

/**
 * A stream of requests.
 *
 * @param threads blocking callers; 0 when every request is independent
 * @param clients connections, each with its own cache of region locations
 */
public record Workload(String name, List<Put> operations, Rate rate, int threads, int clients) {}
