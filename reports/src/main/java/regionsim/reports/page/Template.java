package regionsim.reports.page;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import regionsim.reports.figures.Chart;
import regionsim.studies.text.Words;

/** Fills a page's template. Mustache escapes every value but the charts' Base64. */
public final class Template {
  private Template() {}

  /** The values of the lines with which a page opens. The verdict is a class of the style sheet. */
  public static Map<String, Object> opening(
      String name, String outline, String verdict, String headline) {
    return new HashMap<>(
        Map.of(
            "name",
            Words.brief(name, 200),
            "outline",
            outline,
            "verdict",
            verdict,
            "headline",
            headline));
  }

  /** The template finds the charts of each topic under a name such as keysCharts for KEYS. */
  public static String fill(
      String name, Map<String, Object> values, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    Map<String, Object> page = new HashMap<>(values);
    for (Chart.Topic topic : Chart.Topic.values()) {
      page.put(
          Words.of(topic) + "Charts",
          charts.stream().filter(chart -> chart.topic() == topic).toList());
    }

    page.put("notes", CappedList.sentences(notes));
    try (Reader template = open(name)) {
      return Mustache.compiler().withLoader(Template::open).compile(template).execute(page);
    }
  }

  private static Reader open(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(Template.class.getResourceAsStream(name + ".html")),
        StandardCharsets.UTF_8);
  }
}
