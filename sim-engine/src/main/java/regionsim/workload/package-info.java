/** The workloads' rates over time, before the run and in it. */
@NullMarked
package regionsim.workload;

import org.jspecify.annotations.NullMarked;
