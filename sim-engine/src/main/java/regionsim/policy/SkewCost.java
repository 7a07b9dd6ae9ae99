package regionsim.policy;

/** HBase's {@code DoubleArrayCost}: a quantity's skew over the servers, from 0 (best) to 1. */
final class SkewCost {
  private final double[] byServer;
  private double total;
  private double squares;

  SkewCost(int servers) {
    byServer = new double[servers];
  }

  double on(int server) {
    return byServer[server];
  }

  void add(int server, double amount) {
    squares += amount * (2 * byServer[server] + amount);
    byServer[server] += amount;
    total += amount;
  }

  double cost() {
    int servers = byServer.length;
    double mean = total / servers;
    // At best every server holds the mean, rounded up or down to a whole unit.
    double fraction = mean - Math.floor(mean);
    double best = Math.sqrt(servers * fraction * (1 - fraction));
    double worst = total * Math.sqrt(1 - 1.0 / servers);
    double actual = Math.sqrt(Math.max(0, squares - total * mean));
    return worst - best < 1e-9 ? 0 : Math.max(0, Math.min(1, (actual - best) / (worst - best)));
  }
}
