/** The master, the RegionServers and what they hold, reacting to a flow of requests. */
@NullMarked
package regionsim.cluster;

import org.jspecify.annotations.NullMarked;
