/** One column family of one region: its MemStore and its store files. */
@NullMarked
package regionsim.store;

import org.jspecify.annotations.NullMarked;
