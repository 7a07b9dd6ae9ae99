/**
 * The immutable outcome of a run; start at {@code Result}. Times and latencies are seconds, and
 * sizes are bytes. Requests are modelled as a flow, so their counts need not be whole.
 */
@NullMarked
package regionsim.result;

import org.jspecify.annotations.NullMarked;
