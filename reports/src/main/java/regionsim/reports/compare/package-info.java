/** Sets designs side by side, and says which wins and at what price. */
@NullMarked
package regionsim.reports.compare;

import org.jspecify.annotations.NullMarked;
