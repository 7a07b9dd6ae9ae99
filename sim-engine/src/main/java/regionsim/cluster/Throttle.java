package regionsim.cluster;

import java.util.function.DoubleSupplier;
import regionsim.clock.Chore;
import regionsim.clock.Clock;
import regionsim.clock.Timer;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;

/** A throughput controller: one limit for a server, shared equally, and changed only by a chore. */
final class Throttle {
  /** The uncompressed bytes that are written between two checks; infinite if there is no limit. */
  final double slice;

  private final Clock clock;
  private final Chore tuner;
  private final Timer nextTuning;
  private final DoubleSupplier tuning;
  private final Disk disk;
  private final boolean tunesAlways;
  private double limit;
  private int writers;

  private Throttle(
      Context context,
      Disk disk,
      double slice,
      double period,
      double limit,
      DoubleSupplier tuning,
      boolean tunesAlways) {
    this.disk = disk;
    this.slice = slice;
    this.limit = limit;
    this.tuning = tuning;
    this.tunesAlways = tunesAlways;
    clock = context.clock();
    tuner = context.chore(period);
    nextTuning = clock.timer(this::tune);
    pressureChanged();
  }

  /** The pressure is the server's MemStores over the low mark. */
  static Throttle ofFlushes(Context context, Disk disk, DoubleSupplier pressure) {
    double lower = context.get(FlushSettings.THROUGHPUT_LOWER);
    double upper = context.get(FlushSettings.THROUGHPUT_UPPER);
    double slice =
        context.get(FlushSettings.THROTTLED)
            ? context.get(FlushSettings.CONTROL_INTERVAL)
            : Double.POSITIVE_INFINITY;
    return new Throttle(
        context,
        disk,
        slice,
        context.get(FlushSettings.TUNE_PERIOD),
        lower,
        () -> between(lower, upper, pressure.getAsDouble(), Math.nextDown(1.0)),
        true);
  }

  /** The pressure is how near the store with most files is to its blocking count. */
  static Throttle ofCompactions(Context context, Disk disk, DoubleSupplier pressure) {
    double lower = context.get(CompactionSettings.THROUGHPUT_LOWER);
    double higher = context.get(CompactionSettings.THROUGHPUT_HIGHER);
    double slice =
        context.get(CompactionSettings.THROTTLED)
            ? context.get(CompactionSettings.CONTROL_INTERVAL)
            : Double.POSITIVE_INFINITY;
    return new Throttle(
        context,
        disk,
        slice,
        context.get(CompactionSettings.TUNE_PERIOD),
        lower,
        () -> between(lower, higher, pressure.getAsDouble(), 1),
        false);
  }

  private static double between(
      double lower, double upper, double pressure, double unlimitedAbove) {
    return pressure > unlimitedAbove
        ? Double.POSITIVE_INFINITY
        : lower + (upper - lower) * pressure;
  }

  double share() {
    return limit / writers;
  }

  void addWriters(int count) {
    writers += count;
  }

  void pressureChanged() {
    if (!nextTuning.isSet() && slice < Double.POSITIVE_INFINITY) {
      nextTuning.set(tuner.tickAfter(clock.now()));
    }
  }

  private void tune() {
    double tuned = tuning.getAsDouble();
    if (tuned != limit && writers > 0) {
      disk.replanSoon();
    }
    limit = tuned;
    if (tunesAlways) {
      pressureChanged();
    }
  }
}
