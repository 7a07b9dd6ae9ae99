/** Observers that turn the stream of what happens into a result of bounded size. */
@NullMarked
package regionsim.observe;

import org.jspecify.annotations.NullMarked;
