/** A comparison of designs in words. */
@NullMarked
package regionsim.reports.compare;

import org.jspecify.annotations.NullMarked;
