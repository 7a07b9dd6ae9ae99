package regionsim.result;

import java.util.List;
import java.util.Map;

/**
 * A run's latency spikes.
 *
 * @param worst the worst few of each cause, highest maximum latency first
 * @param countByCause all spikes, with an entry for each cause that had one
 */
public record Spikes(List<Spike> worst, Map<Cause, Long> countByCause) {}
