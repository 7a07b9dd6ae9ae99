/** Runs a scenario many times, side by side. */
@NullMarked
package regionsim.studies.runs;

import org.jspecify.annotations.NullMarked;
