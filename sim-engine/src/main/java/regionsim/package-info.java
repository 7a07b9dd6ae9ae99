/** The way into the engine. */
@NullMarked
package regionsim;

import org.jspecify.annotations.NullMarked;
