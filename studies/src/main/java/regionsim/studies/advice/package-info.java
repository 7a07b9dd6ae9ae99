/** Judges a table's rowkeys and splits from the key model alone, without a run. */
@NullMarked
package regionsim.studies.advice;

import org.jspecify.annotations.NullMarked;
