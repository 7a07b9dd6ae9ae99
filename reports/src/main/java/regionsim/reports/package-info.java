/** What a command calls to present a result: its folder of files and its terminal summary. */
@NullMarked
package regionsim.reports;

import org.jspecify.annotations.NullMarked;
