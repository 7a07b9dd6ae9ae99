package regionsim.reports.page;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import regionsim.reports.figures.RunChart;
import regionsim.reports.findings.CauseText;
import regionsim.reports.findings.Levers;
import regionsim.reports.findings.Outcome;
import regionsim.reports.findings.SpikeList;
import regionsim.reports.findings.SpikeText;
import regionsim.reports.findings.Totals;
import regionsim.reports.findings.Verdict;
import regionsim.reports.text.Names;
import regionsim.reports.text.Units;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;

/** Fills the template report.html. Mustache escapes every value but the charts' Base64. */
public final class ReportPage {
  private static final int SPIKES = 8;
  private static final int KEY_LENGTH = 48;

  private ReportPage() {}

  /**
   * Returns the page.
   *
   * @param charts SVG files; none where there are no fonts to draw them
   */
  public static String of(Result result, Map<RunChart, byte[]> charts, List<String> notes)
      throws IOException {
    Verdict verdict = Verdict.of(result);
    Map<String, Object> page = new HashMap<>();
    page.put("name", Names.printable(result.scenario().name()));
    page.put("outline", Totals.outline(result.scenario()));
    page.put("verdict", verdict.name().toLowerCase(Locale.ROOT));
    page.put("headline", verdict.headline());
    page.put("outcome", Outcome.of(result));
    page.put("leadChart", charts(charts, chart -> chart == RunChart.LATENCY));
    page.put(
        "charts", charts(charts, chart -> chart != RunChart.LATENCY && chart != RunChart.OVERVIEW));
    page.put("hasSpikes", !result.spikes().worst().isEmpty());
    page.put("spikes", spikes(result.spikes()));
    page.put("causes", causes(result));
    page.put("window", Units.duration(result.timeline().window()));
    page.put("totals", Totals.of(result));
    page.put("facts", ScenarioFacts.of(result.scenario()));
    page.put("hasNotes", !notes.isEmpty());
    page.put("notes", notes.stream().map(Names::printable).toList());
    try (Reader report = template("report")) {
      return Mustache.compiler().withLoader(ReportPage::template).compile(report).execute(page);
    }
  }

  private static Reader template(String name) {
    return new InputStreamReader(
        Objects.requireNonNull(ReportPage.class.getResourceAsStream(name + ".html")),
        StandardCharsets.UTF_8);
  }

  /** As images, charts can neither run a script nor clash over their ids. */
  private static List<Map<String, String>> charts(
      Map<RunChart, byte[]> charts, Predicate<RunChart> wanted) {
    List<Map<String, String>> figures = new ArrayList<>();
    charts.forEach(
        (chart, svg) -> {
          if (wanted.test(chart)) {
            String base64 = Base64.getEncoder().encodeToString(svg);
            figures.add(Map.of("title", chart.title(), "caption", chart.caption(), "svg", base64));
          }
        });
    return figures;
  }

  private static List<Map<String, Object>> spikes(Spikes spikes) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Spike spike : SpikeList.worst(spikes, SPIKES)) {
      String place = CauseText.place(spike.blame(), KEY_LENGTH);
      rows.add(Map.of("spike", SpikeText.of(spike), "place", place));
    }
    return rows;
  }

  private static List<Map<String, Object>> causes(Result result) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (Spike worst : SpikeList.worstOfEachCause(result.spikes())) {
      Long count = result.spikes().countByCause().getOrDefault(worst.blame().cause(), 0L);
      rows.add(
          Map.of(
              "spike",
              SpikeText.of(worst),
              "count",
              Units.count(count.doubleValue(), "spike"),
              "remedy",
              CauseText.remedy(worst.blame().cause()),
              "levers",
              Levers.of(result.scenario(), worst.blame())));
    }
    return rows;
  }
}
