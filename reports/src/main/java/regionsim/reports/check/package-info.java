/** The words, table and charts of a model that is held against a real cluster. */
@NullMarked
package regionsim.reports.check;

import org.jspecify.annotations.NullMarked;
