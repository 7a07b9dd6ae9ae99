package regionsim.clock;

/**
 * A rising quantity with alarms that are marked in its own unit. A change of rate moves one timer
 * of the clock, however many alarms there are. Alarms ring only while the quantity rises.
 */
public final class Meter extends Ramp {
  private final Task rearm;
  private final EventQueue alarms;
  private final Timer next;

  public Meter(Clock clock) {
    super(clock);
    rearm = clock.task(this::arm);
    alarms = new EventQueue(rearm::request);
    next = clock.timer(alarms::fireNext);
  }

  /** Rounding can leave the value just short of the mark, so the action must not test it. */
  public Timer alarm(Runnable action) {
    return new Timer(alarms, action);
  }

  @Override
  void restart(double value, double newRate) {
    super.restart(value, newRate);
    rearm.request();
  }

  private void arm() {
    next.set(
        rate() > 0
            ? clock.now() + (alarms.nextMark() - value()) / rate()
            : Double.POSITIVE_INFINITY);
  }
}
