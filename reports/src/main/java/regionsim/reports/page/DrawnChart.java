package regionsim.reports.page;

import java.util.Base64;
import regionsim.reports.figures.Chart;

/** A chart for a page. As an image, it can neither run a script nor clash over its ids. */
public record DrawnChart(Chart.Topic topic, String title, String caption, String base64) {
  public static DrawnChart of(Chart chart, byte[] svg) {
    return new DrawnChart(
        chart.topic(),
        chart.picture().title(),
        chart.caption(),
        Base64.getEncoder().encodeToString(svg));
  }
}
