/** The commands: each reads its options, calls the other modules and prints. */
@NullMarked
package regionsim.cli;

import org.jspecify.annotations.NullMarked;
