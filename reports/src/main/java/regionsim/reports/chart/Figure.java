package regionsim.reports.chart;

import java.util.List;

/**
 * One slide: panels stacked over one time axis.
 *
 * @param duration the length of the axis, in seconds
 */
public record Figure(String title, String subtitle, double duration, List<Panel> panels) {}
