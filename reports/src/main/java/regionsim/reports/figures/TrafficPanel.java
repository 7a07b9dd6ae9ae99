package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Panel;
import regionsim.result.Timeline;
import regionsim.result.Timeline.Traffic;
import regionsim.studies.text.Sublists;

/** What the disks moved, stacked by its source. */
final class TrafficPanel {
  /** Bursts of single flushes would hide the proportions, so rows are averaged to so many steps. */
  private static final int STEPS = 180;

  private record Source(String label, Colour colour, ToDoubleFunction<Traffic> rate) {}

  /** The layers of the stack, from the bottom up. */
  private static final List<Source> SOURCES =
      List.of(
          new Source("WAL", Colour.BLUE, Traffic::wal),
          new Source("Flushes", Colour.SKY, Traffic::flushes),
          new Source("Reads", Colour.GREEN, Traffic::reads),
          new Source("Minor compactions", Colour.ORANGE, Traffic::minorCompactions),
          new Source("Major compactions", Colour.WINE, Traffic::majorCompactions));

  private TrafficPanel() {}

  static Panel of(Timeline timeline) {
    int rows = Math.max(1, (timeline.traffic().size() + STEPS - 1) / STEPS);
    List<List<Traffic>> steps = Sublists.of(timeline.traffic(), rows);
    double[] sums = new double[steps.size()];
    List<Panel.Line> layers = new ArrayList<>();
    for (Source source : SOURCES) {
      boolean any = false;
      for (int i = 0; i < sums.length; i++) {
        for (Traffic traffic : steps.get(i)) {
          double rate = source.rate().applyAsDouble(traffic);
          sums[i] += rate / steps.get(i).size();
          any |= rate > 0;
        }
      }
      if (any) {
        List<Double> tops = Arrays.stream(sums).boxed().toList();
        layers.add(
            0,
            new Panel.Line(
                source.label(), source.colour(), Panel.Weight.AREA, rows * timeline.step(), tops));
      }
    }
    return new Panel("All disks, without replicas", Panel.Measure.THROUGHPUT, layers, List.of());
  }
}
