/** Reads a scenario's {@code workloads}: their operations, rates and replayed files. */
@NullMarked
package regionsim.scenarios.workloads;

import org.jspecify.annotations.NullMarked;
