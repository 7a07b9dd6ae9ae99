/** Reads the cluster's state for the timeline, the summary and the objectives. */
@NullMarked
package regionsim.metrics;

import org.jspecify.annotations.NullMarked;
