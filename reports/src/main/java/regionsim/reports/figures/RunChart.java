package regionsim.reports.figures;

import java.util.List;
import java.util.Locale;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.findings.Totals;
import regionsim.reports.text.Names;
import regionsim.reports.text.Units;
import regionsim.result.Result;
import regionsim.scenario.Scenario;

/** The charts of a run, in the report's order. */
public enum RunChart {
  LATENCY(
      "Put latency",
      "Counted from when a put was due, so that waiting in the client shows too. Each point is the"
          + " worst window of its step. Markers give the cause of a spike; where they crowd, the"
          + " highest are drawn."),
  LOAD(
      "Offered and completed load",
      "Where the completed line leaves the offered one, puts are waiting or catching up."),
  MEMSTORE(
      "MemStore against its limits",
      "Above its low mark a server forces flushes, and at its high mark it holds all writes. A"
          + " region flushes at the flush size, and refuses writes at the block limit."),
  STORE_FILES(
      "Store files against the blocking count",
      "A store with more files than the blocking count delays its region's flushes, and the"
          + " MemStore then grows towards the block limit."),
  REGIONS("Regions", "Each rise is a split."),
  DISK(
      "Disk use",
      "Live store files only: WALs, and files that await deletion after a compaction, need room as"
          + " well. WAL, flushes, compactions and replicas share each disk's bandwidth."),
  OVERVIEW("Overview", "The main series on one time axis.");

  private final String title;
  private final String caption;

  RunChart(String title, String caption) {
    this.title = title;
    this.caption = caption;
  }

  public String title() {
    return title;
  }

  /** How to read it. */
  public String caption() {
    return caption;
  }

  /** Its path in the result folder. */
  public String file(String extension) {
    return "charts/" + name().toLowerCase(Locale.ROOT).replace('_', '-') + "." + extension;
  }

  public Figure of(Result result) {
    RunPanels run = new RunPanels(result);
    List<Panel> panels =
        switch (this) {
          case LATENCY -> List.of(run.latency());
          case LOAD -> List.of(run.load());
          case MEMSTORE -> List.of(run.serverMemStore(), run.regionMemStore());
          case STORE_FILES -> List.of(run.storeFiles(), run.compactionQueue().withWeight(0.5));
          case REGIONS -> List.of(run.regions());
          case DISK -> List.of(run.stored(), run.diskBusy());
          case OVERVIEW ->
              List.of(run.latency().withWeight(2.2), run.load(), run.storeFiles(), run.regions());
        };
    Scenario scenario = result.scenario();
    String subtitle =
        "%s: %s; a point for every %s"
            .formatted(
                Names.brief(scenario.name(), 45),
                Totals.outline(scenario),
                Units.duration(result.timeline().step()));
    return new Figure(title, subtitle, scenario.duration(), panels);
  }
}
