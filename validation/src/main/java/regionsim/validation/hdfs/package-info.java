/** A real HBase in processes of its own, on a real HDFS over emulated drives. */
@NullMarked
package regionsim.validation.hdfs;

import org.jspecify.annotations.NullMarked;
