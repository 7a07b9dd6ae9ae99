/**
 * The key space as a weighted tree with one level for each part of the rowkey, walked on demand and
 * never built. {@link regionsim.keys.space.KeyTree} cuts a region's range into a few subtrees, each
 * with the set of requests that falls in it. {@code RangeShare} turns those into the region's share
 * of the requests over time, and {@code Quantiles} descends them to find a split point. A row's
 * weight is the share of the requests that it gets. Keys are strings of one char per byte.
 */
@NullMarked
package regionsim.keys.space;

import org.jspecify.annotations.NullMarked;
