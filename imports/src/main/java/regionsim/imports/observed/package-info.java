/** Turns logs, dumps and metric exports into the figures that a check compares with a run's. */
@NullMarked
package regionsim.imports.observed;

import org.jspecify.annotations.NullMarked;
