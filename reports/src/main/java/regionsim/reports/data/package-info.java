/** A result as JSON and CSV. */
@NullMarked
package regionsim.reports.data;

import org.jspecify.annotations.NullMarked;
