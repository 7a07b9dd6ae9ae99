/**
 * One region, with its flushes, compactions and closing. It sees its server only through {@link
 * regionsim.region.RegionServerServices}.
 */
@NullMarked
package regionsim.region;

import org.jspecify.annotations.NullMarked;
