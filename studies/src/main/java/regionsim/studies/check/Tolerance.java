package regionsim.studies.check;

/** How far a simulated figure may lie outside the interval between the real ones. */
public sealed interface Tolerance {
  boolean holds(double simulated, double low, double high, boolean stalls);

  /** Values below the floor count as the floor. */
  double floor();

  /** The same, or more where that allows less than this share or this amount. */
  Tolerance atLeast(double share, double amount);

  /**
   * Where writes stall, a race of milliseconds decides which retry gets in, so volumes vary more.
   */
  record Amount(double calm, double stalled, double absolute) implements Tolerance {
    @Override
    public boolean holds(double simulated, double low, double high, boolean stalls) {
      double relative = stalls ? stalled : calm;
      return simulated >= low - Math.max(absolute, relative * low)
          && simulated <= high + Math.max(absolute, relative * high);
    }

    @Override
    public double floor() {
      return 0;
    }

    @Override
    public Tolerance atLeast(double share, double amount) {
      return new Amount(
          Math.max(calm, share), Math.max(stalled, share), Math.max(absolute, amount));
    }
  }

  /** Tails move in backoff steps, and below the floor a recording shows its machine, not HBase. */
  record Latency(double floor, double factor) implements Tolerance {
    @Override
    public boolean holds(double simulated, double low, double high, boolean stalls) {
      return simulated >= low / factor && simulated <= high * factor;
    }

    @Override
    public Tolerance atLeast(double share, double amount) {
      return this;
    }
  }
}
