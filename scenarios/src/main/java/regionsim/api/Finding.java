package regionsim.api;

import java.util.Map;

/**
 * Something that is wrong with a run beyond its spikes.
 *
 * @param kind as in summary.json, such as {@code hot_region}
 * @param figures the evidence by name, in seconds, bytes, counts or shares from 0 to 1
 */
public record Finding(String kind, Map<String, Double> figures) {}
