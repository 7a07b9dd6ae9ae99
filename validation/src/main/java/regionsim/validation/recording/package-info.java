/** Runs a scenario on a real HBase and writes down what happened. */
@NullMarked
package regionsim.validation.recording;

import org.jspecify.annotations.NullMarked;
