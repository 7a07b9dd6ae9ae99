/** How many bytes a cell takes in a MemStore, a WAL and an HFile. */
@NullMarked
package regionsim.sizes;

import org.jspecify.annotations.NullMarked;
