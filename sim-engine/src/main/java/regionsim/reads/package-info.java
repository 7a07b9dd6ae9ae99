/** The work that a query takes under a rowkey: which rows, files and blocks, and what is cached. */
@NullMarked
package regionsim.reads;

import org.jspecify.annotations.NullMarked;
