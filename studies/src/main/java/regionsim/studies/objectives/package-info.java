/** Judges a result by its scenario's objectives. */
@NullMarked
package regionsim.studies.objectives;

import org.jspecify.annotations.NullMarked;
