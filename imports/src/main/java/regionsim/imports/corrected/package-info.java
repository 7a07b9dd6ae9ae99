/** A scenario file with a fit's corrections, and its text. */
@NullMarked
package regionsim.imports.corrected;

import org.jspecify.annotations.NullMarked;
