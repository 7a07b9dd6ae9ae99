/** Rowkeys, key ranges, and how a workload's requests fall on them. */
@NullMarked
package regionsim.keys;

import org.jspecify.annotations.NullMarked;
