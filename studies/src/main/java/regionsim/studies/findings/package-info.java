/** What one run shows: how the cluster coped, and what is wrong with it. */
@NullMarked
package regionsim.studies.findings;

import org.jspecify.annotations.NullMarked;
