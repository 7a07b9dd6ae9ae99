package regionsim.reports.figures;

import java.util.List;
import java.util.stream.Stream;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Panel;
import regionsim.reports.findings.WriteNoun;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.studies.findings.Reads;

/** The charts that every run has, in the report's order. */
public enum RunChart {
  LATENCY(
      "%s latency",
      "Counted from when a request was due, so that waiting in the client shows too. Each point is the"
          + " worst window of its step. Markers give the cause of a spike; where they crowd, the"
          + " highest are drawn."),
  LOAD(
      "Offered and completed load",
      "Where the completed line leaves the offered one, requests are waiting or catching up."),
  MEMSTORE(
      "MemStore against its limits",
      "Above its low mark a server forces flushes, and at its high mark it holds all writes. A"
          + " region flushes at the flush size, and refuses writes at the block limit."),
  STORE_FILES(
      "Store files against the blocking count",
      "A store with more files than the blocking count delays its region's flushes, and the"
          + " MemStore then grows towards the block limit."),
  TRAFFIC(
      "Compaction queue and disk traffic",
      "A queue that never empties means that compaction is behind. The traffic is stacked, as means over"
          + " several rows of the timeline. A compaction's bytes are those read and those written."),
  REGIONS("Regions", "Each rise is a split, and each fall a merge."),
  DISK(
      "Disk use",
      "The space in use counts all copies of store files and WALs, compactions' outputs, and files"
          + " that await deletion. WAL, flushes, compactions and replicas share each disk's bandwidth."),
  OVERVIEW("Overview", "The main series on one time axis.");

  private final String title;
  private final String caption;

  RunChart(String title, String caption) {
    this.title = title;
    this.caption = caption;
  }

  String caption() {
    return caption;
  }

  /** Its files in the result folder. */
  public Stream<String> files() {
    return Stream.of("png", "svg").map(extension -> Chart.file(Chart.hyphenated(this), extension));
  }

  Chart of(Result result, String subtitle) {
    RunPanels run = new RunPanels(result);
    List<Panel> panels =
        switch (this) {
          case LATENCY -> List.of(run.latency("Latency"));
          case LOAD -> List.of(run.load());
          case MEMSTORE -> List.of(run.serverMemStore(), run.regionMemStore());
          case STORE_FILES -> List.of(run.storeFiles(), run.compactionQueue().withWeight(0.5));
          case TRAFFIC ->
              List.of(run.compactionQueue().withWeight(0.5), TrafficPanel.of(result.timeline()));
          case REGIONS ->
              run.serversChange()
                  ? List.of(run.regions(), run.servers().withWeight(0.5))
                  : List.of(run.regions());
          case DISK -> List.of(run.diskSpace().withWeight(1.5), run.diskBusy());
          case OVERVIEW ->
              List.of(
                  run.latency("Latency").withWeight(2.2),
                  run.load(),
                  run.storeFiles(),
                  run.regions());
        };
    Scenario scenario = result.scenario();
    Chart.Topic topic =
        switch (this) {
          case LATENCY -> Reads.of(result).isEmpty() ? Chart.Topic.LATENCY : Chart.Topic.FILE_ONLY;
          case OVERVIEW -> Chart.Topic.FILE_ONLY;
          default -> Chart.Topic.CLUSTER;
        };
    String heading = title.replace("%s", WriteNoun.title(scenario));
    return new Chart(
        Chart.hyphenated(this), topic, caption, Figure.ofRun(heading, subtitle, scenario, panels));
  }
}
