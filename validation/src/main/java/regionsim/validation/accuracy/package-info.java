/** The figures of a recorded and of a simulated run. */
@NullMarked
package regionsim.validation.accuracy;

import org.jspecify.annotations.NullMarked;
