package regionsim.reports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.Figure;
import regionsim.reports.chart.Painter;
import regionsim.reports.chart.Panel;
import regionsim.reports.chart.Picture;
import regionsim.reports.figures.Chart;
import regionsim.reports.page.DrawnChart;

/** A command's charts, which other threads start to draw while the caller writes data files. */
final class ChartFiles {
  /** The charts' part of a page's 5 MB. The page's text is bounded by the rest. */
  static final int PAGE_BYTES = 2_700_000;

  /** An SVG of so many cells that it is larger than this gives way in the page to its PNG. */
  private static final int LARGEST_SVG = 200_000;

  /** A page names at most so many of the charts that it has no room for. */
  private static final int MOST_NAMED = 20;

  private final List<Chart> charts;
  private final Map<String, FutureTask<byte[]>> tasks = new LinkedHashMap<>();
  private final boolean hasFonts;

  ChartFiles(List<Chart> wanted) {
    // Looking for fonts takes time that a page without charts need not spend.
    hasFonts = wanted.isEmpty() || Painter.hasFonts();
    charts = hasFonts ? wanted : List.of();
    for (Chart chart : charts) {
      Picture picture = chart.picture();
      if (chart.hasFiles()) {
        tasks.put(chart.file("png"), new FutureTask<>(() -> Painter.png(picture)));
      }
      tasks.put(chart.file("svg"), new FutureTask<>(() -> Painter.svg(picture)));
    }
    tasks.values().forEach(ForkJoinPool.commonPool()::execute);
  }

  /** Draws a small figure, for the classes and fonts that it loads. */
  static void warmUp() {
    if (Painter.hasFonts()) {
      Panel.Line line = new Panel.Line("0", Colour.BLUE, Panel.Weight.NORMAL, 1, List.of(1.0, 2.0));
      Panel panel = new Panel("0", Panel.Measure.COUNT, line);
      Figure figure = new Figure("0", "0", 2, List.of(panel));
      try {
        Painter.svg(figure);
        Painter.png(figure);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /**
   * Warnings of missing fonts. An SVG holds all of a chart's text, so its characters are checked.
   */
  List<String> warnings() {
    if (!hasFonts) {
      return List.of(
          "no charts were drawn, as Java finds no fonts; install fontconfig and a font (on Debian"
              + " or Ubuntu: apt-get install fontconfig libharfbuzz0b fonts-dejavu-core)");
    }
    drawAll();
    return charts.stream()
            .allMatch(
                chart -> Painter.canShow(new String(image(chart, "svg"), StandardCharsets.UTF_8)))
        ? List.of()
        : List.of(
            "the PNG charts show boxes for characters that no installed font has; install one that"
                + " does (for Chinese on Debian or Ubuntu: apt-get install fonts-noto-cjk)");
  }

  /** The charts as images for a page. Earlier charts have the first claim on its room. */
  List<DrawnChart> drawn() {
    drawAll();
    List<DrawnChart> drawn = new ArrayList<>();
    int room = PAGE_BYTES;
    int named = 0;
    for (Chart chart : charts) {
      if (chart.topic() != Chart.Topic.FILE_ONLY) {
        byte[] svg = image(chart, "svg");
        DrawnChart image =
            svg.length > LARGEST_SVG && chart.hasFiles()
                ? DrawnChart.of(chart, "image/png", image(chart, "png"))
                : DrawnChart.of(chart, "image/svg+xml", svg);
        if (image.source().length() <= room) {
          room -= image.source().length();
          drawn.add(image);
        } else if (chart.hasFiles() && named++ < MOST_NAMED) {
          drawn.add(image.leftOut());
        }
      }
    }
    return drawn;
  }

  /** The contents of the chart files, by their paths in the result folder. */
  Map<String, byte[]> files() {
    drawAll();
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (Chart chart : charts) {
      if (chart.hasFiles()) {
        List.of("png", "svg").forEach(type -> files.put(chart.file(type), image(chart, type)));
      }
    }
    return files;
  }

  /** Draws on the calling thread the charts that no other has begun. */
  private void drawAll() {
    tasks.values().forEach(FutureTask::run);
  }

  private byte[] image(Chart chart, String extension) {
    try {
      return Objects.requireNonNull(tasks.get(chart.file(extension))).get();
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException("could not draw a chart", e);
    }
  }
}
