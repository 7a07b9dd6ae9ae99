/**
 * Which requests touch the same row, whatever their rowkeys are made of. A {@link
 * regionsim.keys.rows.RowModel} draws the real row of one of its requests, and says for any row, by
 * its bytes, when its own requests go there. Overwrites between workloads and the work of reads are
 * both estimated from samples of such rows. Keys have one char for each byte.
 */
@NullMarked
package regionsim.keys.rows;

import org.jspecify.annotations.NullMarked;
