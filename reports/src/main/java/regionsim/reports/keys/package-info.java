/** Advice on rowkeys in words, for the terminal and for a page. */
@NullMarked
package regionsim.reports.keys;

import org.jspecify.annotations.NullMarked;
