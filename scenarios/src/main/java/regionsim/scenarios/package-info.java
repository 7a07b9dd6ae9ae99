/**
 * Reads a scenario file into the engine's records. {@link regionsim.scenarios.ScenarioFile} is the
 * way in.
 */
@NullMarked
package regionsim.scenarios;

import org.jspecify.annotations.NullMarked;
