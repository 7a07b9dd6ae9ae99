/** Reads HBase's settings from a scenario's blocks and from hbase-site.xml. */
@NullMarked
package regionsim.scenarios.hbase;

import org.jspecify.annotations.NullMarked;
