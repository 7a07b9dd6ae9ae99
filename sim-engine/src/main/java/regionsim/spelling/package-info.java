/** Suggestions for misspelt names, in rowkey templates and in scenario files alike. */
@NullMarked
package regionsim.spelling;

import org.jspecify.annotations.NullMarked;
