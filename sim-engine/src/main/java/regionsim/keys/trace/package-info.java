/**
 * Models a trace's keys from an even sample of its requests. {@code SortedKeys} orders the sample,
 * a tree of {@code ShareNode}s gives any key range's share of the requests over time, and {@code
 * Rewrites} says how many writes are overwritten. A position is a share of one pass through the
 * trace, from 0 to 1, and a place is a request's index in key order. Keys have one char for each
 * byte.
 */
@NullMarked
package regionsim.keys.trace;

import org.jspecify.annotations.NullMarked;
