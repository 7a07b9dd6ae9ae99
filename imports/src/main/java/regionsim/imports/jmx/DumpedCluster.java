package regionsim.imports.jmx;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import regionsim.imports.jmx.JmxDump.TableMetrics;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.shell.Status;
import regionsim.imports.shell.Status.Region;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenarios.tree.Problems;

/** All the dumps of a cluster: its state at each server's first, and its load from then on. */
public final class DumpedCluster {
  private static final double MB = 1 << 20;

  /** A smaller flush is mostly the file's trailer and indexes. */
  private static final double LEAST_FLUSHED = MB;

  /** HBase renews what /jmx shows only every ten seconds. */
  private static final double LEAST_SECONDS = 120;

  private final List<JmxDump> first;
  private final List<JmxDump> last;
  private final List<JmxInterval> intervals;
  private final Map<String, TableLoad> loads;

  public DumpedCluster(List<JmxDump> dumps, Problems problems) {
    List<List<JmxDump>> servers = JmxInterval.byServer(dumps);
    first = servers.stream().map(own -> own.get(0)).toList();
    last = servers.stream().map(own -> own.get(own.size() - 1)).toList();
    intervals = JmxInterval.of(dumps);
    loads = TableLoad.byTable(intervals);
    for (List<JmxDump> own : servers) {
      if (own.size() == 1 && !intervals.isEmpty()) {
        problems.note(
            own.get(0).place(),
            "a server with one dump is taken to be as busy as those with two, region for region");
      }
    }
    for (JmxInterval interval : intervals) {
      if (interval.seconds() < LEAST_SECONDS) {
        problems.note(
            interval.last().place(),
            "the dumps are only %.0f s apart and HBase's figures may be 10 s old, so the rates are rough"
                .formatted(interval.seconds()));
      }
    }
  }

  /** Each server's first dump. */
  public List<JmxDump> servers() {
    return first;
  }

  /** When the rates begin; empty if no server has two dumps. */
  public Optional<Instant> start() {
    return intervals.stream().map(JmxInterval::from).min(Comparator.naturalOrder());
  }

  /** The load on the servers that have two dumps. */
  public Optional<TableLoad> load(String table) {
    return Optional.ofNullable(loads.get(table));
  }

  /** How many times that load the whole table takes, judged by the counters of its regions. */
  public double scale(String table, List<Region> regions) {
    Set<String> measured = new HashSet<>();
    intervals.forEach(each -> measured.addAll(held(each.first(), table).regions().keySet()));
    double all = regions.stream().mapToDouble(DumpedCluster::weight).sum();
    double own =
        regions.stream()
            .filter(region -> measured.contains(region.name()))
            .mapToDouble(DumpedCluster::weight)
            .sum();
    return own > 0
        ? all / own
        : Math.max(1, (double) regions.size() / Math.max(1, measured.size()));
  }

  private static double weight(Region region) {
    return 1 + (double) region.reads() + (double) region.writes();
  }

  /** Bytes of flushed files for each byte of cells, since the servers started. */
  public OptionalDouble flushRatio(String table) {
    List<JmxMetrics> totals = last.stream().map(dump -> dump.table(table).totals()).toList();
    double cells = totals.stream().mapToDouble(each -> each.get("flushedMemstoreBytes")).sum();
    double files = totals.stream().mapToDouble(each -> each.get("flushedOutputBytes")).sum();
    return cells >= LEAST_FLUSHED && files > 0
        ? OptionalDouble.of(files / cells)
        : OptionalDouble.empty();
  }

  /**
   * The regions of a cluster of so many servers, of which those without a dump are copies of the
   * others. A dump has no start keys. They are those that logs gave, if they gave all; else a
   * table's splits stand in if there are as many, and even ones if not.
   *
   * @param splits by table
   * @param logged start keys by encoded name
   */
  public Status status(int servers, Map<String, List<RowKey>> splits, Map<String, RowKey> logged) {
    Map<String, List<Region>> tables = new TreeMap<>();
    last.stream()
        .flatMap(dump -> dump.tables().keySet().stream())
        .distinct()
        .filter(table -> !ShellTable.isSystem(table))
        .forEach(
            table ->
                tables.put(
                    table,
                    withKeys(
                        regions(table, servers, splits.getOrDefault(table, List.of())), logged)));
    tables.values().removeIf(List::isEmpty);
    double requests =
        tables.values().stream()
            .flatMap(List::stream)
            .mapToDouble(region -> (double) region.reads() + (double) region.writes())
            .sum();
    JmxDump dump = first.get(0);
    double uptime = intervals.isEmpty() ? uptime(dump) : 0;
    return new Status(
        dump.place(),
        Status.Source.JMX,
        servers,
        0,
        uptime > 0 ? requests / uptime : 0,
        requests,
        tables);
  }

  private static List<Region> withKeys(List<Region> regions, Map<String, RowKey> logged) {
    TreeMap<RowKey, Region> byKey = new TreeMap<>();
    for (Region region : regions) {
      RowKey start = logged.get(region.name());
      if (start != null) {
        byKey.put(start, region.from(start));
      }
    }
    // Where the dumped servers hold only a part of the table, its first region may be elsewhere.
    return byKey.size() == regions.size() && byKey.containsKey(RowKey.EMPTY)
        ? List.copyOf(byKey.values())
        : regions;
  }

  /** In seconds; zero if it is not known. */
  public static double uptime(JmxDump dump) {
    return dump.started()
        .flatMap(started -> dump.time().map(now -> Duration.between(started, now)))
        .map(time -> (double) Math.max(0, time.toSeconds()))
        .orElse(0.0);
  }

  private List<Region> regions(String table, int servers, List<RowKey> splits) {
    int count =
        IntStream.range(0, servers)
            .map(server -> held(first.get(server % first.size()), table).regions().size())
            .sum();
    List<RowKey> starts = new ArrayList<>(List.of(RowKey.EMPTY));
    if (count > 1) {
      starts.addAll(splits.size() + 1 == count ? splits : SplitAlgorithm.HEX_STRING.split(count));
    }
    List<Region> regions = new ArrayList<>();
    for (int server = 0; server < servers; server++) {
      JmxDump dump = first.get(server % first.size());
      TableMetrics held = held(dump, table);
      Map<String, JmxMetrics> counters = counters(dump, table);
      for (String name : held.regions().keySet()) {
        JmxMetrics state = dump.table(table).regions().getOrDefault(name, JmxMetrics.NONE);
        JmxMetrics counted = counters.getOrDefault(name, JmxMetrics.NONE);
        regions.add(
            new Region(
                dump.place(),
                server < first.size() ? name : "",
                starts.get(regions.size()),
                server + 1,
                (long) held.sum("storeCount") / held.regions().size(),
                (long) state.get("storeFileCount"),
                Math.round(state.get("storeFileSize") / MB),
                0,
                (long) counted.get("readRequestCount"),
                (long) counted.get("writeRequestCount")));
      }
    }
    return regions;
  }

  /** A table that came after a server's first dump starts with the regions of its last. */
  private TableMetrics held(JmxDump dump, String table) {
    boolean existed = first.stream().anyMatch(each -> !each.table(table).regions().isEmpty());
    return (existed ? dump : last.get(first.indexOf(dump))).table(table);
  }

  /**
   * The requests of each region, between the dumps if there are two. A region that has split or
   * left meanwhile, or has one dump only, counts as the mean of the others.
   */
  private Map<String, JmxMetrics> counters(JmxDump dump, String table) {
    if (intervals.isEmpty()) {
      return dump.table(table).regions();
    }
    Map<String, JmxMetrics> gains = new HashMap<>();
    intervals.forEach(each -> gains.putAll(each.table(table).regions()));
    gains.keySet().removeIf(name -> first.stream().noneMatch(d -> has(d, table, name)));
    Map<String, Double> mean = new HashMap<>();
    for (String counter : List.of("readrequestcount", "writerequestcount")) {
      mean.put(
          counter, gains.values().stream().mapToDouble(g -> g.get(counter)).average().orElse(1));
    }
    held(dump, table).regions().keySet().forEach(n -> gains.putIfAbsent(n, new JmxMetrics(mean)));
    return gains;
  }

  private boolean has(JmxDump dump, String table, String region) {
    return held(dump, table).regions().containsKey(region);
  }
}
