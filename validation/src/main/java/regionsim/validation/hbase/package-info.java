/** A real HBase, set up as a scenario says: its settings and clients, and a cluster in this JVM. */
@NullMarked
package regionsim.validation.hbase;

import org.jspecify.annotations.NullMarked;
