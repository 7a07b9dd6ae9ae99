/** Searches and distributions that the rest of the engine shares. No HBase here. */
@NullMarked
package regionsim.numeric;

import org.jspecify.annotations.NullMarked;
