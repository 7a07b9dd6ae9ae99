/** HDFS as HBase uses it: each server's disk, the writing of files, and the cluster's space. */
@NullMarked
package regionsim.fs;

import org.jspecify.annotations.NullMarked;
