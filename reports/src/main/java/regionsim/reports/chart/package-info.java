/** Draws pictures as PNG and SVG, with JFreeChart. It knows nothing of HBase. */
@NullMarked
package regionsim.reports.chart;

import org.jspecify.annotations.NullMarked;
