/** Makes a scenario from the files of an existing cluster. */
@NullMarked
package regionsim.imports;

import org.jspecify.annotations.NullMarked;
