/** What a result means, in the words that the terminal, the page and the charts share. */
@NullMarked
package regionsim.reports.findings;

import org.jspecify.annotations.NullMarked;
