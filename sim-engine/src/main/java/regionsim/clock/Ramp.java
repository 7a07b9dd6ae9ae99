package regionsim.clock;

/** A quantity that changes at a steady rate, so that its value is computed and never stepped. */
public class Ramp {
  final Clock clock;
  private double base;
  private double since;
  private double rate;

  public Ramp(Clock clock) {
    this.clock = clock;
  }

  public final double value() {
    return valueAt(clock.now());
  }

  /** The value at a time since the last change. */
  public final double valueAt(double time) {
    return base + rate * (time - since);
  }

  public final double rate() {
    return rate;
  }

  public final void setRate(double newRate) {
    if (newRate != rate) {
      restart(value(), newRate);
    }
  }

  public final void set(double value) {
    restart(value, rate);
  }

  public final void add(double amount) {
    set(value() + amount);
  }

  /** When the value will be at the level; infinite if it is not heading there. */
  public final double timeOf(double level) {
    double delay = (level - value()) / rate;
    return rate != 0 && delay >= 0 ? clock.later(delay) : Double.POSITIVE_INFINITY;
  }

  void restart(double value, double newRate) {
    base = value;
    since = clock.now();
    rate = newRate;
  }
}
