/** A result as one HTML page that needs no other file and no network. */
@NullMarked
package regionsim.reports.page;

import org.jspecify.annotations.NullMarked;
