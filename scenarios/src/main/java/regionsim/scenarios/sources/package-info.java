/** Scenario files as studies read them: with changes, or as the designs of a comparison. */
@NullMarked
package regionsim.scenarios.sources;

import org.jspecify.annotations.NullMarked;
