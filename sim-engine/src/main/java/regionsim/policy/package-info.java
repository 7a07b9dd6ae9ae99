/** HBase's decisions, as pure functions from a snapshot of state to a choice. */
@NullMarked
package regionsim.policy;

import org.jspecify.annotations.NullMarked;
