/** Reads how a cluster is deployed: an Ambari blueprint, and hbase-env.sh. */
@NullMarked
package regionsim.imports.config;

import org.jspecify.annotations.NullMarked;
