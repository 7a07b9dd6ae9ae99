/** Searches for the rate, the servers or the settings that meet a scenario's objectives. */
@NullMarked
package regionsim.studies.plan;

import org.jspecify.annotations.NullMarked;
