/**
 * One RegionServer and its threads and chores. It sees no other server, and the master only through
 * {@link regionsim.regionserver.RegionServerStatusService}.
 */
@NullMarked
package regionsim.regionserver;

import org.jspecify.annotations.NullMarked;
