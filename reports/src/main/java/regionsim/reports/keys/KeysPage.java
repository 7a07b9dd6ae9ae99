package regionsim.reports.keys;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.figures.Chart;
import regionsim.reports.findings.TotalsText;
import regionsim.reports.page.CappedList;
import regionsim.reports.page.DrawnChart;
import regionsim.reports.page.Template;
import regionsim.scenario.Scenario;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.advice.Shares;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** Fills the template keys.html. */
public final class KeysPage {
  private static final int MOST_TABLES = 20;

  /** All tables share this limit and the next, so that the page's size is bounded. */
  private static final int REGIONS = 1000;

  private static final int STATEMENT_LENGTH = 400_000;

  private KeysPage() {}

  /** A chart for each table whose hot spot moves; for the others it would be a flat line. */
  public static List<Chart> charts(Scenario scenario, List<KeyAdvice> tables) {
    List<Chart> charts = new ArrayList<>();
    for (KeyAdvice advice : tables) {
      if (advice.shares().movingHotSpot().isPresent()) {
        charts.add(
            new Chart(
                Chart.numbered("hot-spot", charts.size()),
                Chart.Topic.KEYS,
                "Each point is a window of "
                    + Units.duration(advice.shares().window())
                    + ". The regions are those that the table starts with.",
                figure(scenario, advice)));
      }
    }
    return charts;
  }

  public static String of(
      Scenario scenario, List<KeyAdvice> tables, List<DrawnChart> charts, List<String> notes)
      throws IOException {
    int findings = tables.stream().mapToInt(advice -> advice.findings().size()).sum();
    Map<String, Object> page = new HashMap<>();
    page.put("name", Words.brief(scenario.name(), 200));
    page.put("outline", TotalsText.outline(scenario));
    page.put("headline", "Rowkeys: " + TableText.headline(findings));
    page.put("sound", findings == 0);
    page.put("tables", tables(tables));
    return Template.fill("keys", page, charts, notes);
  }

  /** If some tables must be left out, those with most faults come first. */
  private static CappedList<TableText> tables(List<KeyAdvice> all) {
    List<KeyAdvice> ordered = new ArrayList<>(all);
    if (all.size() > MOST_TABLES) {
      ordered.sort(Comparator.comparingInt(advice -> -advice.findings().size()));
    }
    CappedList<KeyAdvice> rows = CappedList.of(ordered, MOST_TABLES);
    int count = rows.shown().size();
    return new CappedList<>(
        rows.shown().stream()
            .map(advice -> TableText.of(advice, REGIONS / count, STATEMENT_LENGTH / count))
            .toList(),
        rows.leftOut());
  }

  private static Figure figure(Scenario scenario, KeyAdvice advice) {
    Shares shares = advice.shares();
    List<Shares.Window> windows = shares.windows();
    double step = scenario.duration() / windows.size();
    List<Double> hottest = windows.stream().map(Shares.Window::share).toList();
    List<Double> which =
        windows.stream().map(w -> Double.isNaN(w.share()) ? Double.NaN : w.region() + 1).toList();
    return new Figure(
        "The hot spot moves",
        "Table "
            + Words.brief(advice.table().name(), 60)
            + ", "
            + Units.count(shares.regions().size(), "region"),
        scenario.duration(),
        List.of(
            new Panel(
                "Share of writes",
                Panel.Measure.SHARE,
                List.of(
                    new Panel.Line(
                        "hottest region of the moment",
                        Colour.VERMILION,
                        Panel.Weight.NORMAL,
                        step,
                        hottest)),
                List.of(
                    new Panel.Limit(
                        "hottest over the whole run", shares.hottest().share(), false))),
            new Panel(
                "Hottest region",
                Panel.Measure.COUNT,
                List.of(
                    new Panel.Line(
                        "its number, in key order", Colour.BLUE, Panel.Weight.NORMAL, step, which)),
                List.of())));
  }
}
