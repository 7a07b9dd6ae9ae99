/** The figures of a recorded and of a simulated run, and how far apart they may be. */
@NullMarked
package regionsim.validation.accuracy;

import org.jspecify.annotations.NullMarked;
