/** Watches an unmodified HBase that runs in this JVM. */
@NullMarked
package regionsim.validation.probe;

import org.jspecify.annotations.NullMarked;
