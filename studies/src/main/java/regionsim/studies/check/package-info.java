/** Holds the model against what a real cluster did, names the input that is off, and fits it. */
@NullMarked
package regionsim.studies.check;

import org.jspecify.annotations.NullMarked;
