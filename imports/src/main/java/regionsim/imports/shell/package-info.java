/** Reads what is typed into the HBase shell, and what the shell prints. */
@NullMarked
package regionsim.imports.shell;

import org.jspecify.annotations.NullMarked;
