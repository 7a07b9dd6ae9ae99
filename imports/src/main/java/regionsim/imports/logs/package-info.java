/** Reads RegionServer logs of HBase 2.x into a history. Times are milliseconds on their clock. */
@NullMarked
package regionsim.imports.logs;

import org.jspecify.annotations.NullMarked;
