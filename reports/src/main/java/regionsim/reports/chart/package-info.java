/** Draws figures over time as PNG and SVG. It knows nothing of HBase. */
@NullMarked
package regionsim.reports.chart;

import org.jspecify.annotations.NullMarked;
