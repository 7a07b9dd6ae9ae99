/** Runs a scenario at each combination of some values. */
@NullMarked
package regionsim.studies.sweep;

import org.jspecify.annotations.NullMarked;
