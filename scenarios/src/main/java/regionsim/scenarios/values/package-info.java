/** Reads the names and times that all parts of a scenario use. */
@NullMarked
package regionsim.scenarios.values;

import org.jspecify.annotations.NullMarked;
