package regionsim.validation.accuracy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How far a simulated figure may lie outside the interval between the real runs. */
sealed interface Tolerance {
  /** Stands for a first split, stall or recovery that did not happen. */
  double NEVER = 1e9;

  /** The tolerance of each figure, by its path in summary.json. */
  Map<String, Tolerance> BY_FIGURE = table();

  /** The tolerance of each of a scenario's {@link OwnFigures}. */
  Tolerance OWN = new Amount(0.15, 0.15, 0);

  boolean holds(double simulated, double low, double high, boolean stalls);

  /** Values below the floor count as the floor. */
  double floor();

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
  }

  /** Tails move in backoff steps, and below the floor a recording shows its machine, not HBase. */
  record Latency(double floor, double factor) implements Tolerance {
    @Override
    public boolean holds(double simulated, double low, double high, boolean stalls) {
      return simulated >= low / factor && simulated <= high * factor;
    }
  }

  private static Map<String, Tolerance> table() {
    Map<String, Tolerance> table = new LinkedHashMap<>();
    table.put("/puts/offered", new Amount(0.001, 0.001, 1));
    table.put("/puts/done", new Amount(0.02, 0.1, 0));
    table.put("/puts/failed", new Amount(0, 0, 1));
    table.put("/puts/slow_share", new Amount(0, 0, 0.05));
    table.put("/flushes/count", new Amount(0.05, 0.1, 1));
    table.put("/flushes/bytes", new Amount(0.03, 0.1, 0));
    for (String cause : List.of("size", "global", "wal", "periodic", "close", "manual")) {
      table.put("/flushes/by_cause/" + cause, new Amount(0.05, 0.1, 2));
    }
    table.put("/compactions/count", new Amount(0.1, 0.1, 1));
    table.put("/compactions/major", new Amount(0, 0, 1));
    table.put("/compactions/bytes_read", new Amount(0.1, 0.2, 0));
    table.put("/compactions/bytes_written", new Amount(0.1, 0.2, 0));
    table.put("/splits/count", new Amount(0.1, 0.1, 1));
    table.put("/splits/first_s", new Amount(0.05, 0.1, 1));
    table.put("/moves", new Amount(0, 0, 2));
    table.put("/stalls/count", new Amount(0.2, 0.2, 1));
    table.put("/stalls/seconds", new Amount(0.15, 0.15, 1));
    table.put("/stalls/first_s", new Amount(0.05, 0.05, 1));
    table.put("/regions", new Amount(0.1, 0.1, 1));
    table.put("/store_files", new Amount(0.15, 0.15, 2));
    table.put("/store_bytes", new Amount(0.05, 0.1, 0));
    table.put("/write_amplification", new Amount(0.05, 0.1, 0));
    table.put("/hottest_server_share", new Amount(0, 0, 0.05));
    table.put("/put_latency_ms/p50", new Latency(0.5, 3));
    table.put("/put_latency_ms/p99", new Latency(100, 2.5));
    table.put("/put_latency_ms/p999", new Latency(100, 2.5));
    table.put("/put_latency_ms/max", new Latency(250, 2.5));
    return table;
  }
}
