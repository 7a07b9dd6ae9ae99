/** The write-ahead log of one server. */
@NullMarked
package regionsim.wal;

import org.jspecify.annotations.NullMarked;
