/**
 * HBase's decisions, as functions from a snapshot of state to a choice that the caller carries out.
 * {@code Policies} makes the split and compaction policies that the settings name. HBase's class
 * names refer to version 2.6.
 */
@NullMarked
package regionsim.policy;

import org.jspecify.annotations.NullMarked;
