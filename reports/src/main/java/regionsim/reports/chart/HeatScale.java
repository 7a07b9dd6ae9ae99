package regionsim.reports.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.renderer.LookupPaintScale;
import org.jfree.chart.renderer.PaintScale;
import regionsim.result.HeatMap;
import regionsim.studies.text.Units;

/**
 * Rates as steps of colour, evenly spaced in the logarithm unless they start at 0. Darker is
 * hotter, in grey too.
 */
public record HeatScale(double lowest, double highest) {
  static final int STEPS = 24;

  /** The step of a region that takes no writes. */
  static final int IDLE = -1;

  private static final List<Color> RAMP =
      List.of(
          new Color(0xFFF3B8),
          new Color(0xFDC55B),
          new Color(0xF0803C),
          new Color(0xC5304A),
          new Color(0x4A1160));

  /** The colour of each step. */
  static final PaintScale COLOURS = colours();

  /**
   * A scale of one to three decades, so that an even load looks even, and a trickle does not
   * flatten it.
   */
  public static HeatScale of(List<HeatMap> maps) {
    DoubleSummaryStatistics rates = rates(maps);
    double highest = Math.max(0, rates.getMax());
    return new HeatScale(Math.max(highest / 1000, Math.min(rates.getMin(), highest / 10)), highest);
  }

  /** A scale from 0 to the map's highest value or to {@code least}, on which only NaN is idle. */
  static HeatScale linear(HeatMap map, double least) {
    double highest = Math.max(least, rates(List.of(map)).getMax());
    return new HeatScale(0, highest > 0 ? highest : 1);
  }

  private static DoubleSummaryStatistics rates(List<HeatMap> maps) {
    return Scale.positive(
        maps.stream()
            .flatMap(map -> map.columns().stream())
            .flatMap(List::stream)
            .mapToDouble(HeatMap.Cell::rate));
  }

  /** A rate's place on the scale, from 0 at the lowest to 1 at the highest. */
  double position(double rate) {
    return lowest == 0 ? rate / highest : Math.log(rate / lowest) / Math.log(highest / lowest);
  }

  /**
   * Round rates on the scale: 1, 2 and 5 times a power of ten, or 1 and 3 where they would crowd.
   */
  List<Scale.Tick> ticks() {
    List<Integer> digits = highest / lowest > 50 ? List.of(1, 3) : List.of(1, 2, 5);
    List<Scale.Tick> ticks = new ArrayList<>();
    for (int power = (int) Math.floor(Math.log10(lowest));
        Math.pow(10, power) <= highest;
        power++) {
      for (int digit : digits) {
        double rate = digit * Math.pow(10, power);
        ticks.add(new Scale.Tick(position(rate) * STEPS, Units.number(rate)));
      }
    }
    // A rate that is round but for rounding error keeps its tick.
    ticks.removeIf(tick -> Math.abs(tick.position() / STEPS - 0.5) > 0.501);
    return ticks;
  }

  int step(double rate) {
    return rate > 0 || rate == lowest
        ? Math.max(0, Math.min(STEPS - 1, (int) (position(rate) * STEPS)))
        : IDLE;
  }

  private static PaintScale colours() {
    LookupPaintScale colours = new LookupPaintScale(0, STEPS, Colour.GRID.paint());
    IntStream.range(0, STEPS).forEach(step -> colours.add(step, blend(step)));
    return colours;
  }

  private static Color blend(int step) {
    float along = (float) step * (RAMP.size() - 1) / (STEPS - 1);
    int stop = Math.min((int) along, RAMP.size() - 2);
    float[] mixed = RAMP.get(stop).getRGBColorComponents(null);
    float[] next = RAMP.get(stop + 1).getRGBColorComponents(null);
    for (int i = 0; i < mixed.length; i++) {
      mixed[i] += (next[i] - mixed[i]) * (along - stop);
    }
    return new Color(mixed[0], mixed[1], mixed[2]);
  }
}
