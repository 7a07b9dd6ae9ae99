/** The command behind scripts/verify-on-hbase, and its report. */
@NullMarked
package regionsim.validation.verify;

import org.jspecify.annotations.NullMarked;
