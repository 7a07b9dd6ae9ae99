package regionsim.reports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Painter;
import regionsim.reports.chart.Panel;
import regionsim.reports.figures.RunChart;
import regionsim.result.Result;

/** A run's charts, which other processors start to draw while the caller does something else. */
final class ChartFiles {
  private final Map<RunChart, FutureTask<byte[]>> svgs = new EnumMap<>(RunChart.class);
  private final Map<RunChart, FutureTask<byte[]>> pngs = new EnumMap<>(RunChart.class);
  private final List<String> warnings = new ArrayList<>();

  ChartFiles(Result result) {
    if (!Painter.hasFonts()) {
      warnings.add(
          "no charts were drawn, as Java finds no fonts; install fontconfig and a font (on Debian"
              + " or Ubuntu: apt-get install fontconfig libharfbuzz0b fonts-dejavu-core)");
      return;
    }
    StringBuilder text = new StringBuilder();
    for (RunChart chart : RunChart.values()) {
      Figure figure = chart.of(result);
      text.append(figure.subtitle());
      figure.panels().forEach(panel -> panel.limits().forEach(limit -> text.append(limit.label())));
      svgs.put(chart, new FutureTask<>(() -> Painter.svg(figure)));
      pngs.put(chart, new FutureTask<>(() -> Painter.png(figure)));
    }
    pngs.values().forEach(ForkJoinPool.commonPool()::execute);
    svgs.values().forEach(ForkJoinPool.commonPool()::execute);
    if (!Painter.canShow(text.toString())) {
      warnings.add(
          "the PNG charts show boxes for characters that no installed font has; install one that"
              + " does (for Chinese on Debian or Ubuntu: apt-get install fonts-noto-cjk)");
    }
  }

  static List<String> names() {
    List<String> names = new ArrayList<>();
    for (RunChart chart : RunChart.values()) {
      names.add(chart.file("png"));
      names.add(chart.file("svg"));
    }
    return names;
  }

  /** Draws a small figure, for the classes and fonts that it loads. */
  static void warmUp() {
    if (Painter.hasFonts()) {
      Panel.Line line = new Panel.Line("0", Colour.BLUE, Panel.Weight.NORMAL, 1, List.of(1.0, 2.0));
      Panel panel = new Panel("0", Panel.Measure.COUNT, List.of(line), List.of());
      Figure figure = new Figure("0", "0", 2, List.of(panel));
      try {
        Painter.svg(figure);
        Painter.png(figure);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  List<String> warnings() {
    return warnings;
  }

  Map<RunChart, byte[]> svgs() {
    return finish(svgs);
  }

  Map<RunChart, byte[]> pngs() {
    return finish(pngs);
  }

  private static Map<RunChart, byte[]> finish(Map<RunChart, FutureTask<byte[]>> tasks) {
    // This thread draws those that no other has begun.
    tasks.values().forEach(FutureTask::run);
    Map<RunChart, byte[]> files = new EnumMap<>(RunChart.class);
    try {
      for (Map.Entry<RunChart, FutureTask<byte[]>> task : tasks.entrySet()) {
        files.put(task.getKey(), task.getValue().get());
      }
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException("could not draw a chart", e);
    }
    return files;
  }
}
