package regionsim.fs;

import java.util.function.DoubleSupplier;
import java.util.function.Function;
import regionsim.clock.Chore;
import regionsim.clock.Timer;
import regionsim.env.Environment;
import regionsim.env.WallClock;
import regionsim.policy.OffPeakHours;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.Settings;

/**
 * One limit for a server's flushes or compactions, shared equally and changed only by a chore. It
 * models PressureAwareFlushThroughputController and PressureAwareCompactionThroughputController.
 */
public final class ThroughputController {

  private final Environment env;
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
  private double share;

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

  private ThroughputController(
      Environment env, Disk disk, DoubleSupplier pressure, Function<Settings, Rule> reader) {
    this.env = env;
    this.disk = disk;
    this.pressure = pressure;
    this.reader = reader;
    wallClock = WallClock.of(env.scenario());
    nextTuning = env.clock().timer(this::tune);
    nextHour = env.clock().timer(this::watchHours);
    rule = reader.apply(env.scenario().settings());

    tuner = env.chore(rule.period());
    limit = rule.limit(0, wallClock.hourOfDay(env.now()));
    watchHours();
  }

  /** The pressure is the server's MemStores over the low mark. */
  public static ThroughputController ofFlushes(
      Environment env, Disk disk, DoubleSupplier pressure) {
    return new ThroughputController(
        env,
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
  public static ThroughputController ofCompactions(
      Environment env, Disk disk, DoubleSupplier pressure) {
    return new ThroughputController(
        env,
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
  public void reconfigure(Settings site) {
    rule = reader.apply(site);

    tuner = env.chore(rule.period());
    nextTuning.cancel();
    if (isOn()) {
      tune();
    }
    watchHours();
  }

  /** The uncompressed bytes that are written between two checks; infinite if there is no limit. */
  double slice() {
    return rule.slice();
  }

  /** The bytes a second that each writer may write. */
  double share() {
    return share;
  }

  void addWriters(int count) {
    writers += count;
    share = limit / writers;
  }

  public void pressureChanged() {
    if (!nextTuning.isSet() && isOn()) {
      nextTuning.set(tuner.tickAfter(env.now()));
    }
  }

  private boolean isOn() {
    return slice() < Double.POSITIVE_INFINITY;
  }

  private void watchHours() {
    pressureChanged();
    if (rule.offPeakHours().exist()) {
      nextHour.set(wallClock.endsOfHours().tickAfter(env.now()));
    }
  }

  private void tune() {
    double tuned = rule.limit(pressure.getAsDouble(), wallClock.hourOfDay(env.now()));
    if (tuned != limit && writers > 0) {
      disk.replanSoon();
    }
    limit = tuned;
    share = limit / writers;
    if (rule.tunesAlways()) {
      pressureChanged();
    }
  }
}
