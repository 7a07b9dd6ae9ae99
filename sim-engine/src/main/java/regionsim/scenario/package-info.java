/** The immutable description of a run. Times are seconds, sizes bytes, rates per second. */
@NullMarked
package regionsim.scenario;

import org.jspecify.annotations.NullMarked;
