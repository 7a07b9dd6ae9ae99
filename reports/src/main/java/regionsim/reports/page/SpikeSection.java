package regionsim.reports.page;

import java.util.ArrayList;
import java.util.List;
import regionsim.reports.figures.CloseUpChart;
import regionsim.reports.findings.ChainText;
import regionsim.reports.findings.Fact;
import regionsim.reports.findings.RelatedSettings;
import regionsim.reports.findings.SpikeGroup;
import regionsim.reports.findings.SpikeText;
import regionsim.result.Spike;
import regionsim.scenario.Scenario;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;

/** The spikes of one cause on the page: the worst in full, and the next ones folded. */
record SpikeSection(
    CauseText cause,
    String count,
    String remedy,
    List<Fact> related,
    Entry worst,
    List<Entry> further) {

  private static final int KEY_LENGTH = 48;

  /** {@code closeUp} holds one chart, or none where there is none to show. */
  record Entry(
      String requests, SpikeText spike, String place, ChainText chain, List<DrawnChart> closeUp) {}

  static SpikeSection of(SpikeGroup group, Scenario scenario, List<DrawnChart> charts) {
    List<Entry> entries = new ArrayList<>();
    for (SpikeGroup.Member member : group.worst()) {
      String name = CloseUpChart.name(group, entries.size());
      Spike spike = member.spike();
      entries.add(
          new Entry(
              member.requests(),
              SpikeText.of(spike),
              CauseText.place(spike.blame(), KEY_LENGTH),
              ChainText.of(spike, scenario),
              charts.stream().filter(chart -> chart.name().equals(name)).toList()));
    }
    return new SpikeSection(
        CauseText.of(group.cause()),
        Units.count((double) group.count(), "spike"),
        CauseText.remedy(group.cause()),
        RelatedSettings.of(scenario, group.worst().get(0).spike().blame()),
        entries.get(0),
        entries.subList(1, entries.size()));
  }
}
