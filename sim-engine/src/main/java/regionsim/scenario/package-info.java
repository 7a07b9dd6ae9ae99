/**
 * The immutable description of a run; start at {@code Scenario}. Times are seconds, sizes are bytes
 * and rates are per second.
 */
@NullMarked
package regionsim.scenario;

import org.jspecify.annotations.NullMarked;
