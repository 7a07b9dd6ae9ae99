/** Which charts a run has, and what each shows. */
@NullMarked
package regionsim.reports.figures;

import org.jspecify.annotations.NullMarked;
