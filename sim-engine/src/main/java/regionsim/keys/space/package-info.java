/**
 * The key space as a weighted tree with one level for each part of the rowkey, walked on demand and
 * never built. Keys are strings of one char per byte.
 */
@NullMarked
package regionsim.keys.space;

import org.jspecify.annotations.NullMarked;
