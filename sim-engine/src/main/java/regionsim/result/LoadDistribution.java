package regionsim.result;

import java.util.List;

/**
 * How load and memory were spread over the cluster.
 *
 * @param hottestServerAtATime the busiest server's share of the writes sent at each moment, as a
 *     mean over the run; unlike its share of the whole run, this shows a hot spot that moves
 * @param indexAndBloomBytes block indexes and bloom filters of all store files at the end
 * @param hottestRegions of those at the end, the few that took most writes a second, hottest first
 */
public record LoadDistribution(
    double hottestServerAtATime,
    double indexAndBloomBytes,
    List<HeatMap> heatMaps,
    List<HotRegion> hottestRegions,
    ServerMap servers) {}
