/** What the workloads send: their rates over time, and what each request writes and costs. */
@NullMarked
package regionsim.workload;

import org.jspecify.annotations.NullMarked;
