/**
 * Builds a cluster from a scenario and runs it. All that ties servers together is here or in the
 * master.
 */
@NullMarked
package regionsim.run;

import org.jspecify.annotations.NullMarked;
