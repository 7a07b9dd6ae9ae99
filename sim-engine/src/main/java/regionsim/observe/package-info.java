/**
 * Turns what happens in a run into a result of bounded size. {@code Journal} takes HBase's flushes,
 * compactions and other work, and {@code RequestOutcomes} takes latencies, each delay with its
 * origin. {@code TimelineBuilder} closes a window at fixed times, looks for a spike in it, and
 * folds windows into the timeline's rows. Each {@code RequestWatch} measures one objective. Nothing
 * here acts on the cluster.
 */
@NullMarked
package regionsim.observe;

import org.jspecify.annotations.NullMarked;
