package regionsim.reports.chart;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import regionsim.studies.text.Units;

/** An axis's range and labelled ticks. A logarithmic scale places a value at its logarithm. */
record Scale(double lower, double upper, boolean logarithmic, List<Tick> ticks) {
  record Tick(double position, String label) {}

  private record TimeUnit(String name, long seconds, List<Integer> steps) {}

  private static final int TIME_TICKS = 12;
  private static final List<TimeUnit> TIME_UNITS =
      List.of(
          new TimeUnit("s", 1, List.of(1, 2, 5, 10, 20)),
          new TimeUnit("min", Units.MINUTE, List.of(1, 2, 5, 10, 15)),
          new TimeUnit("h", Units.HOUR, List.of(1, 2, 3, 6)),
          new TimeUnit("d", Units.DAY, List.of(1, 2, 5, 10, 30, 60, 90)));

  private static final TimeUnit YEARS = new TimeUnit("y", Units.YEAR, List.of());

  /** Room above the highest value, for its marker. */
  private static final double HEADROOM = 1.06;

  static Scale time(double duration) {
    return time(duration, 0);
  }

  /** A time axis from 0 to the duration, with labels that count from {@code zero}. */
  static Scale time(double duration, double zero) {
    if (duration < 2) {
      return linear(duration, zero, roundStep(duration / TIME_TICKS), Units::duration);
    }
    for (TimeUnit unit : TIME_UNITS) {
      for (int step : unit.steps()) {
        if (duration <= (double) TIME_TICKS * step * unit.seconds()) {
          return time(duration, zero, step, unit);
        }
      }
    }
    return time(duration, zero, Math.max(1, roundStep(duration / Units.YEAR / TIME_TICKS)), YEARS);
  }

  /** Covers the values from {@code lowest} to {@code highest} in about {@code ticks} ticks. */
  static Scale of(Panel.Measure measure, double lowest, double highest, int ticks) {
    double top = (highest > 0 ? highest : 1) * HEADROOM;
    double step = top / ticks;
    DoubleFunction<String> label = value -> label(measure, value);
    return switch (measure) {
      case LATENCY -> highest > 0 ? decades(lowest, highest, ticks) : decades(1e-3, 0.1, ticks);
      case RATE, SECONDS, FINE_SHARE -> linear(top, 0, roundStep(step), label);
      case COUNT -> linear(top, 0, Math.max(1, roundStep(step)), label);
      case BYTES, THROUGHPUT -> linear(top, 0, Math.max(1, binaryStep(step)), label);
      case SHARE -> linear(HEADROOM, 0, ticks < 4 ? 0.5 : 0.25, label);
    };
  }

  /** The range of those values that even a logarithmic scale can show. */
  static DoubleSummaryStatistics positive(DoubleStream values) {
    return values.filter(value -> value > 0 && Double.isFinite(value)).summaryStatistics();
  }

  /** A value with its unit. */
  static String label(Panel.Measure measure, double value) {
    return switch (measure) {
      case LATENCY -> value < 1 ? Units.duration(value) : brief(value) + " s";
      case RATE -> brief(value) + "/s";
      case COUNT -> brief(value);
      case BYTES -> Units.bytes(value);
      case THROUGHPUT -> Units.bytes(value) + "/s";
      case SECONDS -> brief(value) + " s";
      case SHARE, FINE_SHARE -> Units.percent(value);
    };
  }

  double position(double value) {
    return logarithmic ? Math.max(lower, Math.log10(value)) : value;
  }

  private static Scale time(double duration, double zero, double step, TimeUnit unit) {
    return linear(
        duration,
        zero,
        step * unit.seconds(),
        seconds -> Units.number(seconds / unit.seconds()) + " " + unit.name());
  }

  private static Scale linear(double top, double zero, double step, DoubleFunction<String> label) {
    List<Tick> ticks = new ArrayList<>();
    for (int i = (int) -(zero / step); i <= (top - zero) / step + 1e-9; i++) {
      String text = i == 0 ? "0" : (i < 0 ? "−" : "") + label.apply(Math.abs(i) * step);
      ticks.add(new Tick(zero + i * step, text));
    }
    return new Scale(0, top, false, ticks);
  }

  private static Scale decades(double lowest, double highest, int most) {
    double bottom = Math.log10(lowest / 2);
    // The axis spans at least two decades, so that a calm run looks calm.
    double top = Math.max(bottom + 2, Math.log10(highest));
    top += (top - bottom) * (HEADROOM - 1);
    int stride = (int) Math.ceil((top - bottom) / (most + 2));
    List<Tick> ticks = new ArrayList<>();
    for (int power = (int) Math.ceil(bottom); power <= top; power += stride) {
      ticks.add(new Tick(power, label(Panel.Measure.LATENCY, Math.pow(10, power))));
    }
    return new Scale(bottom, top, true, ticks);
  }

  /** The first of 1, 2, 5, 10 and so on that is not below the step. */
  private static double roundStep(double step) {
    double decade = Math.pow(10, Math.floor(Math.log10(step)));
    double digit = step / decade;
    return decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
  }

  private static double binaryStep(double step) {
    return Math.pow(2, Math.ceil(Math.log(step) / Math.log(2)));
  }

  private static String brief(double value) {
    return value < 1e6 ? Units.number(value) : Units.number(value / 1e6) + " M";
  }
}
