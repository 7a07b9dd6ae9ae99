/** The immutable outcome of a run. Times and latencies are seconds, sizes bytes. */
@NullMarked
package regionsim.result;

import org.jspecify.annotations.NullMarked;
