/** Reads the workload files of YCSB 0.17's CoreWorkload and its HBase binding. */
@NullMarked
package regionsim.imports.ycsb;

import org.jspecify.annotations.NullMarked;
