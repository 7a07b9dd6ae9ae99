package regionsim.reports.figures;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import regionsim.reports.chart.Colour;
import regionsim.reports.chart.MarkerShape;
import regionsim.reports.chart.Panel.Marks;
import regionsim.reports.chart.Panel.Point;
import regionsim.result.Cause;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Spikes;
import regionsim.result.Timeline;
import regionsim.studies.findings.SpikeList;
import regionsim.studies.text.CauseText;
import regionsim.studies.text.Units;

/** A run's spikes as markers. A cause has the same colour and shape in every chart. */
final class SpikeMarks {
  private record Style(Colour colour, MarkerShape shape) {}

  private SpikeMarks() {}

  /** Lists the commonest cause first, so that rare ones are drawn on top. */
  static List<Marks> of(Result result, List<Timeline.Latency> rows, Spikes spikes) {
    Map<Cause, List<Point>> points = new EnumMap<>(Cause.class);
    double step = result.timeline().step();
    for (int i = 0; i < rows.size(); i++) {
      Timeline.Latency row = rows.get(i);
      Cause cause = row.spike();
      if (cause != null && row.max() > 0) {
        double middle = Math.min((i + 0.5) * step, result.scenario().duration());
        points
            .computeIfAbsent(cause, unused -> new ArrayList<>())
            .add(new Point(middle, row.max()));
      }
    }
    // A row names only its worst cause, which could hide another altogether.
    for (Spike spike : SpikeList.worstOfEachCause(spikes)) {
      points.putIfAbsent(spike.blame().cause(), List.of(new Point(spike.start(), spike.max())));
    }
    Map<Cause, Long> counts = spikes.countByCause();
    List<Marks> marks = new ArrayList<>();
    List<Map.Entry<Cause, List<Point>>> causes = new ArrayList<>(points.entrySet());
    causes.sort(Comparator.comparingLong(entry -> -counts.getOrDefault(entry.getKey(), 0L)));
    for (Map.Entry<Cause, List<Point>> entry : causes) {
      Cause cause = entry.getKey();
      String count = Units.count(counts.getOrDefault(cause, 0L).doubleValue());
      String label = CauseText.of(cause).label() + " (" + count + ")";
      marks.add(of(cause, label, entry.getValue()));
    }
    return marks;
  }

  static Marks of(Cause cause, String label, List<Point> points) {
    return new Marks(label, style(cause).colour(), style(cause).shape(), points);
  }

  private static Style style(Cause cause) {
    return switch (cause) {
      case SPLIT -> new Style(Colour.ORANGE, MarkerShape.UP);
      case MOVE -> new Style(Colour.GREEN, MarkerShape.DIAMOND);
      case MERGE -> new Style(Colour.ORANGE, MarkerShape.DOWN);
      case CRASH -> new Style(Colour.VERMILION, MarkerShape.CROSS);
      case STORE_FILES -> new Style(Colour.VERMILION, MarkerShape.SQUARE);
      case REGION_MEMSTORE -> new Style(Colour.PURPLE, MarkerShape.DOWN);
      case GLOBAL_MEMSTORE -> new Style(Colour.INK, MarkerShape.CROSS);
      case HANDLERS -> new Style(Colour.YELLOW, MarkerShape.PLUS);
      case CPU -> new Style(Colour.VERMILION, MarkerShape.PLUS);
      case ROW_LOCK -> new Style(Colour.GREEN, MarkerShape.SQUARE);
      case NETWORK -> new Style(Colour.BLUE, MarkerShape.PLUS);
      case RECOVERY -> new Style(Colour.VERMILION, MarkerShape.CIRCLE);
      case WAL -> new Style(Colour.INK, MarkerShape.DOWN);
      case THREADS -> new Style(Colour.YELLOW, MarkerShape.SQUARE);
      case FLUSH -> new Style(Colour.SKY, MarkerShape.CROSS);
      case MINOR_COMPACTION -> new Style(Colour.YELLOW, MarkerShape.CIRCLE);
      case MAJOR_COMPACTION -> new Style(Colour.PURPLE, MarkerShape.CIRCLE);
      case READS -> new Style(Colour.BLUE, MarkerShape.SQUARE);
      case COLD_CACHE -> new Style(Colour.GRID, MarkerShape.DIAMOND);
    };
  }
}
