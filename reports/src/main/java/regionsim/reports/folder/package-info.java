/** Replaces a folder's result as a whole, and touches nothing else in it. */
@NullMarked
package regionsim.reports.folder;

import org.jspecify.annotations.NullMarked;
