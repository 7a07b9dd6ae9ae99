/**
 * The work that a query takes under a rowkey. A planner stands for the application, and turns a
 * query into gets or scans. The other classes estimate, from rates and not block by block, how many
 * of the blocks that those need are in the block cache.
 */
@NullMarked
package regionsim.reads;

import org.jspecify.annotations.NullMarked;
