package regionsim.imports.jmx;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import regionsim.imports.jmx.JmxDump.TableMetrics;
import regionsim.imports.shell.Status;
import regionsim.scenarios.tree.BadInputException;

/** Two dumps of one process, both with a time, and what it did between them. */
public record JmxInterval(JmxDump first, JmxDump last) {
  /**
   * The first and last dump of each server that has several, in the order of the servers' first
   * dumps. Throws {@link BadInputException} for a pair that gives no rates.
   */
  public static List<JmxInterval> of(List<JmxDump> dumps) {
    return byServer(dumps).stream()
        .filter(own -> own.size() > 1)
        .map(JmxInterval::between)
        .toList();
  }

  /** Each server's dumps in the order of time. Servers are in the order of a status's. */
  public static List<List<JmxDump>> byServer(List<JmxDump> dumps) {
    Map<String, List<JmxDump>> servers = new TreeMap<>(Status.HOST_ORDER);
    dumps.stream()
        .sorted(Comparator.comparing(dump -> dump.time().orElse(Instant.EPOCH)))
        .forEach(dump -> servers.computeIfAbsent(dump.address(), a -> new ArrayList<>()).add(dump));
    return List.copyOf(servers.values());
  }

  private static JmxInterval between(List<JmxDump> dumps) {
    JmxDump first = dumps.get(0);
    JmxDump last = dumps.get(dumps.size() - 1);
    if (first.time().isEmpty()) {
      throw new BadInputException(
          first.place(),
          "does not say when it was taken, so it gives no rates; save /jmx whole, without ?qry=");
    }
    if (!first.name().equals(last.name()) || !first.started().equals(last.started())) {
      throw new BadInputException(
          last.place(),
          "the server has restarted since %s, and its counters with it; give two dumps of one run"
              .formatted(first.place()));
    }
    JmxInterval interval = new JmxInterval(first, last);
    if (interval.seconds() < 1) {
      throw new BadInputException(
          last.place(),
          "is of the same moment as %s; take the second dump some minutes later"
              .formatted(first.place()));
    }
    return interval;
  }

  public Instant from() {
    return first.time().orElseThrow();
  }

  public Instant to() {
    return last.time().orElseThrow();
  }

  public double seconds() {
    return (double) Duration.between(from(), to()).toMillis() / 1000;
  }

  /** What the server's counters and gauges have gained. */
  public JmxMetrics server() {
    return last.server().since(first.server());
  }

  public JmxMetrics wal() {
    return last.wal().since(first.wal());
  }

  /**
   * What a table's metrics have gained, with those of the regions that are open at the end. A
   * region that has opened again meanwhile counts from zero. In HBase 1 a split's daughters share
   * out their parent's requests, which are taken off again.
   */
  public TableMetrics table(String name) {
    TableMetrics before = first.table(name);
    TableMetrics after = last.table(name);
    Map<String, JmxMetrics> regions = new TreeMap<>(after.regions());
    JmxMetrics inherited = last.isOfVersionOne() ? inherited(before, after) : JmxMetrics.NONE;
    regions.replaceAll(
        (region, now) -> {
          JmxMetrics gain = now.since(before.regions().getOrDefault(region, inherited));
          return gain.get("writeRequestCount") < 0 || gain.get("readRequestCount") < 0 ? now : gain;
        });
    return new TableMetrics(after.totals().since(before.totals()), regions);
  }

  /** The requests of the regions that have gone, for each region that has come. */
  private static JmxMetrics inherited(TableMetrics before, TableMetrics after) {
    Map<String, JmxMetrics> gone = new HashMap<>(before.regions());
    gone.keySet().removeAll(after.regions().keySet());
    double come = Math.max(1, after.regions().size() - before.regions().size() + gone.size());
    TableMetrics parents = new TableMetrics(JmxMetrics.NONE, gone);
    return new JmxMetrics(
        Map.of(
            "readrequestcount",
            parents.sum("readRequestCount") / come,
            "writerequestcount",
            parents.sum("writeRequestCount") / come));
  }

  /** Whether the table has the same regions at both ends, so that their counters tell all. */
  public boolean keptRegions(String name) {
    return first.table(name).regions().keySet().equals(last.table(name).regions().keySet());
  }
}
