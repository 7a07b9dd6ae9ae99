package regionsim.cluster;

import java.util.function.DoubleSupplier;
import java.util.function.Function;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.policy.OffPeakHours;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;
import regionsim.workload.WallClock;

/** A throughput controller: one limit for a server, shared equally, and changed only by a chore. */
final class Throttle {
  /** The uncompressed bytes that are written between two checks; infinite if there is no limit. */
  double slice;

  private final Context context;
  private final WallClock wallClock;
  private final Disk disk;
  private final DoubleSupplier pressure;
  private final Function<Settings, Rule> reader;
  private final Timer nextTuning;
  private final Timer nextHour;
  private Rule rule;
  private Chore tuner;
  private double limit;
  private int writers;

  /** {@code tunesAlways} is for a pressure that changes without notice. */
  private record Rule(
      double slice,
      double period,
      double lower,
      double upper,
      double unlimitedAbove,
      OffPeakHours offPeakHours,
      double offPeak,
      boolean tunesAlways) {
    double limit(double pressure, int hour) {
      if (pressure > unlimitedAbove) {
        return Double.POSITIVE_INFINITY;
      }
      return offPeakHours.include(hour) ? offPeak : lower + (upper - lower) * pressure;
    }
  }

  private Throttle(
      Context context, Disk disk, DoubleSupplier pressure, Function<Settings, Rule> reader) {
    this.context = context;
    this.disk = disk;
    this.pressure = pressure;
    this.reader = reader;
    wallClock = WallClock.of(context.scenario());
    nextTuning = context.clock().timer(this::tune);
    nextHour = context.clock().timer(this::watchHours);
    rule = reader.apply(context.scenario().settings());
    slice = rule.slice();
    tuner = context.chore(rule.period());
    limit = rule.limit(0, wallClock.hourOfDay(context.now()));
    watchHours();
  }

  /** The pressure is the server's MemStores over the low mark. */
  static Throttle ofFlushes(Context context, Disk disk, DoubleSupplier pressure) {
    return new Throttle(
        context,
        disk,
        pressure,
        site ->
            new Rule(
                site.get(FlushSettings.THROTTLED)
                    ? site.get(FlushSettings.CONTROL_INTERVAL)
                    : Double.POSITIVE_INFINITY,
                site.get(FlushSettings.TUNE_PERIOD),
                site.get(FlushSettings.THROUGHPUT_LOWER),
                site.get(FlushSettings.THROUGHPUT_UPPER),
                Math.nextDown(1.0),
                new OffPeakHours(-1, -1),
                0,
                true));
  }

  /** The pressure is how near the store with most files is to its blocking count. */
  static Throttle ofCompactions(Context context, Disk disk, DoubleSupplier pressure) {
    return new Throttle(
        context,
        disk,
        pressure,
        site ->
            new Rule(
                site.get(CompactionSettings.THROTTLED)
                    ? site.get(CompactionSettings.CONTROL_INTERVAL)
                    : Double.POSITIVE_INFINITY,
                site.get(CompactionSettings.TUNE_PERIOD),
                site.get(CompactionSettings.THROUGHPUT_LOWER),
                site.get(CompactionSettings.THROUGHPUT_HIGHER),
                1,
                OffPeakHours.of(site),
                site.get(CompactionSettings.OFF_PEAK_THROUGHPUT),
                false));
  }

  /** Follows new settings at once, except that a file under way keeps the length of its slices. */
  void reconfigure(Settings site) {
    rule = reader.apply(site);
    slice = rule.slice();
    tuner = context.chore(rule.period());
    nextTuning.cancel();
    if (isOn()) {
      tune();
    }
    watchHours();
  }

  double share() {
    return limit / writers;
  }

  void addWriters(int count) {
    writers += count;
  }

  void pressureChanged() {
    if (!nextTuning.isSet() && isOn()) {
      nextTuning.set(tuner.tickAfter(context.now()));
    }
  }

  private boolean isOn() {
    return slice < Double.POSITIVE_INFINITY;
  }

  private void watchHours() {
    pressureChanged();
    if (rule.offPeakHours().exist()) {
      nextHour.set(wallClock.endsOfHours().tickAfter(context.now()));
    }
  }

  private void tune() {
    double tuned = rule.limit(pressure.getAsDouble(), wallClock.hourOfDay(context.now()));
    if (tuned != limit && writers > 0) {
      disk.replanSoon();
    }
    limit = tuned;
    if (rule.tunesAlways()) {
      pressureChanged();
    }
  }
}
