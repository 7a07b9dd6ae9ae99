/** Sends a scenario's workloads through HBase's own client. */
@NullMarked
package regionsim.validation.load;

import org.jspecify.annotations.NullMarked;
