package regionsim.reports.page;

import java.util.Base64;
import regionsim.reports.figures.Chart;

/**
 * A chart for a page. As an image, it can neither run a script nor clash over its ids.
 *
 * @param name the name of the chart's files
 * @param source a data URI; empty if the page has no room for it
 */
public record DrawnChart(
    String name, Chart.Topic topic, String title, String caption, String source) {

  /** {@code type} is an image's media type. */
  public static DrawnChart of(Chart chart, String type, byte[] image) {
    return new DrawnChart(
        chart.name(),
        chart.topic(),
        chart.picture().title(),
        chart.caption(),
        "data:" + type + ";base64," + Base64.getEncoder().encodeToString(image));
  }

  /** The same chart without its image, for a page that can only name it. */
  public DrawnChart leftOut() {
    return new DrawnChart(name, topic, title, caption, "");
  }

  boolean isShown() {
    return !source.isEmpty();
  }
}
