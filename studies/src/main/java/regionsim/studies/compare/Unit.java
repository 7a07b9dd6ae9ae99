package regionsim.studies.compare;

import regionsim.scenario.Objective;
import regionsim.studies.runs.Sample;
import regionsim.studies.text.Units;

/** How a figure is shown, and how much of it is too little to matter. */
public enum Unit {
  SHARE(0.01),
  LATENCY(1e-4),
  SECONDS(1),
  BYTES(1 << 20),
  BYTES_A_REQUEST(1 << 10),
  COUNT(0.5),
  AMOUNT(0.1);

  /** The model is no more exact than this, so a smaller difference decides nothing. */
  private static final double MARGIN = 1.1;

  private final double negligible;

  Unit(double negligible) {
    this.negligible = negligible;
  }

  /** Whether the value is higher than the other by enough to matter. */
  boolean exceeds(double value, double other) {
    return value > other * MARGIN && value - other > negligible;
  }

  /** Whether the mean is higher by enough to matter, and by more than chance explains. */
  boolean exceeds(Sample sample, Sample other) {
    return exceeds(sample.mean(), other.mean()) && !sample.isWithinNoiseOf(other);
  }

  public static Unit of(Objective objective) {
    if (!(objective.metric() instanceof Objective.Figure figure)) {
      return LATENCY;
    }
    return switch (figure) {
      case FAILED, STALLS, REGIONS_PER_SERVER -> COUNT;
      case FAILED_SHARE, STALL_SHARE, DISK_SHARE -> SHARE;
      case STALL_TIME -> SECONDS;
      case DISK_BYTES -> BYTES;
      case SKEW -> AMOUNT;
    };
  }

  public String text(double value) {
    if (Double.isNaN(value)) {
      return "-";
    }
    return switch (this) {
      case SHARE -> Units.percent(value);
      case LATENCY -> Units.duration(value);
      // Outages lie on both sides of two minutes, and should be read off in one unit.
      case SECONDS ->
          value >= 100 && value < 1000 ? Units.count(value) + " s" : Units.duration(value);
      case BYTES, BYTES_A_REQUEST -> Units.bytes(value);
      case COUNT -> Units.count(value);
      case AMOUNT -> Units.amount(value);
    };
  }
}
