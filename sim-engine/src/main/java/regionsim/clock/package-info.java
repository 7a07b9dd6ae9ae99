/** Simulated time, quantities that change steadily with it, and random streams. No HBase here. */
@NullMarked
package regionsim.clock;

import org.jspecify.annotations.NullMarked;
