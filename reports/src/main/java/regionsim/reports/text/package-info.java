/** Figures and names as people read them, the same in every locale. */
@NullMarked
package regionsim.reports.text;

import org.jspecify.annotations.NullMarked;
