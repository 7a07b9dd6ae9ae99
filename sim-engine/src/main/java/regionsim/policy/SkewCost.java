package regionsim.policy;

import java.util.Arrays;

/** HBase's {@code DoubleArrayCost}: a quantity's skew over the servers, from 0 (best) to 1. */
final class SkewCost {
  private final double[] byServer;
  private double total;
  private double squares;

  /**
   * The sum of the servers' distances from a centre. A move leaves the mean where it was, so the
   * sum is kept up to date once it has been asked for.
   */
  private double distances;

  private double centre = Double.NaN;

  /** The largest amount and the servers that have it; none if it must be looked for. */
  private double peak;

  private int atPeak;

  SkewCost(int servers) {
    byServer = new double[servers];
  }

  double on(int server) {
    return byServer[server];
  }

  double total() {
    return total;
  }

  void add(int server, double amount) {
    double before = byServer[server];
    double after = before + amount;
    squares += amount * (2 * before + amount);
    distances += Math.abs(after - centre) - Math.abs(before - centre);
    if (atPeak > 0 && after > peak) {
      peak = after;
      atPeak = 1;
    } else if (atPeak > 0) {
      atPeak += (after == peak ? 1 : 0) - (before == peak ? 1 : 0);
    }
    byServer[server] = after;
    total += amount;
  }

  double cost() {
    int servers = byServer.length;
    double mean = total / servers;
    // At best every server holds the mean, rounded up or down to a whole unit.
    double fraction = mean - Math.floor(mean);
    double best = Math.sqrt(servers * fraction * (1 - fraction));
    double worst = total * Math.sqrt(1 - 1.0 / servers);
    return scale(best, worst, Math.sqrt(Math.max(0, squares - total * mean)));
  }

  /** The cost before HBase 2.4, which sums the distances from the mean. */
  double linearCost() {
    int servers = byServer.length;
    double mean = total / servers;
    if (Double.isNaN(centre) || Math.abs(mean - centre) > 1e-9 * mean) {
      centre = mean;
      distances = Arrays.stream(byServer).map(amount -> Math.abs(amount - mean)).sum();
    }
    double fraction = mean - Math.floor(mean);
    return scale(2 * servers * fraction * (1 - fraction), 2 * (total - mean), distances);
  }

  /** The largest amount on one server. */
  double peak() {
    if (atPeak == 0) {
      peak = Arrays.stream(byServer).max().orElse(0);
      atPeak = (int) Arrays.stream(byServer).filter(amount -> amount == peak).count();
    }
    return peak;
  }

  static double scale(double best, double worst, double actual) {
    return worst - best < 1e-9 ? 0 : Math.max(0, Math.min(1, (actual - best) / (worst - best)));
  }
}
