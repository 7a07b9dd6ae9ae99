/** A real HBase inside this JVM, set up as a scenario says. */
@NullMarked
package regionsim.validation.hbase;

import org.jspecify.annotations.NullMarked;
