/** Reads dumps of a RegionServer's /jmx page, and works out the load between two of them. */
@NullMarked
package regionsim.imports.jmx;

import org.jspecify.annotations.NullMarked;
