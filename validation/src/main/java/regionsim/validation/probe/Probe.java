package regionsim.validation.probe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.regionserver.HRegion;
import org.apache.hadoop.hbase.util.EnvironmentEdgeManager;
import org.jspecify.annotations.Nullable;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.scenario.Scenario;

/**
 * Where {@link ProbeObserver}, {@link ProbedServer} and {@link ProbeLogAppender} report. It knows
 * the user regions by their encoded names, and follows them through splits, moves and crashes.
 */
public final class Probe {
  private static volatile @Nullable Probe current;

  public final RunClock clock;
  public final RecordedEvents recorded;

  private final List<ProbedServer> servers = new ArrayList<>();
  private final Map<String, WatchedRegion> regions = new HashMap<>();

  /** The parent of each daughter region, until both daughters serve. */
  private final Map<WatchedRegion, WatchedRegion> parents = new HashMap<>();

  private final Set<WatchedRegion> servingDaughters = new HashSet<>();
  private final Map<String, Crash> crashes = new HashMap<>();
  private final Map<String, Integer> blockedHandlers = new HashMap<>();
  private final Map<String, Double> globalStallStarts = new HashMap<>();
  private final Map<String, Long> putsByServer = new TreeMap<>();
  private final Map<String, Long> filesByRead = new HashMap<>();

  /** The whole cluster at one moment. */
  public record Sizes(long memStore, int storeFiles, int regions) {}

  private record Crash(double time, Set<WatchedRegion> down) {}

  private Probe(Scenario scenario) {
    clock = new RunClock(scenario);
    recorded = new RecordedEvents(clock, scenario.duration());
  }

  /** Call this before the scenario's cluster starts. */
  public static Probe install(Scenario scenario) {
    Probe probe = new Probe(scenario);
    current = probe;
    EnvironmentEdgeManager.injectEdge(probe.clock);
    ProbeLogAppender.install();
    return probe;
  }

  /** HBase builds the hooks by reflection, so they find the probe here. */
  static Probe current() {
    return Objects.requireNonNull(current);
  }

  /** Notes a new server, and returns its name in the model's style, such as rs1. */
  synchronized String register(ProbedServer server) {
    servers.add(server);
    return "rs" + servers.size();
  }

  synchronized void with(String region, Consumer<WatchedRegion> action) {
    if (regions.containsKey(region) && recorded.running()) {
      action.accept(regions.get(region));
    }
  }

  synchronized void withEach(Consumer<WatchedRegion> action) {
    regions.keySet().forEach(region -> with(region, action));
  }

  void wrote(String name, long rows) {
    with(
        name,
        region -> {
          region.puts += rows;
          putsByServer.merge(region.server, rows, Long::sum);
        });
  }

  void read(String region, String read, long files) {
    with(region, unused -> filesByRead.merge(read, files, Long::sum));
  }

  /** A global stall lasts while at least one of a server's handlers waits for memory. */
  synchronized void handlersBlocked(int port, int change) {
    if (recorded.running()) {
      String server = serverAt(port);
      if (blockedHandlers.merge(server, change, Integer::sum) > 0) {
        globalStallStarts.putIfAbsent(server, recorded.now());
      } else if (globalStallStarts.containsKey(server)) {
        recorded.add(Event.Kind.STALL, globalStallStarts.remove(server), server, "global");
      }
    }
  }

  /** The region may replay, flush and compact from here on, but serves only once it is online. */
  synchronized void opening(HRegion live, int port) {
    RegionInfo info = live.getRegionInfo();
    if (info.getTable().isSystemTable() || (clock.now() > 0 && !recorded.running())) {
      return;
    }
    WatchedRegion known = regions.get(info.getEncodedName());
    if (known != null) {
      known.reopening(live, serverAt(port));
      return;
    }
    WatchedRegion region = new WatchedRegion(recorded, live, serverAt(port));
    regions.values().stream()
        .filter(other -> other.closing && other.info.isOverlap(info))
        .forEach(parent -> parents.put(region, parent));
    regions.put(info.getEncodedName(), region);
  }

  synchronized void online(String name) {
    with(
        name,
        region -> {
          WatchedRegion parent = parents.get(region);
          if (region.closing) {
            region.cameBack(Event.Kind.MOVE);
          } else if (parent != null && !servingDaughters.add(parent)) {
            parent.cameBack(Event.Kind.SPLIT);
            parents.values().removeIf(parent::equals);
            regions.values().remove(parent);
          }
          crashes.forEach(
              (server, crash) -> {
                if (crash.down.remove(region) && crash.down.isEmpty()) {
                  recorded.add(Event.Kind.CRASH, crash.time, server, "");
                }
              });
        });
  }

  synchronized void crashed(String server) {
    Set<WatchedRegion> down =
        regions.values().stream().filter(r -> r.server.equals(server)).collect(Collectors.toSet());
    down.forEach(WatchedRegion::endWaits);
    crashes.put(server, new Crash(recorded.now(), down));
  }

  public synchronized Sizes measure() {
    List<WatchedRegion> now = serving();
    now.forEach(region -> region.measure(!crashes.containsKey(region.server)));
    return new Sizes(
        now.stream().mapToLong(region -> region.memStore).sum(),
        now.stream().mapToInt(region -> region.files).sum(),
        now.size());
  }

  /** Cuts off the stalls and delays that are still going on. */
  public synchronized void finish() {
    globalStallStarts.forEach(
        (server, start) -> recorded.add(Event.Kind.STALL, start, server, "global"));
    regions.values().forEach(WatchedRegion::endWaits);
  }

  /** The serving regions, as they were last measured. */
  public synchronized List<FinalRegion> regions() {
    return serving().stream().map(WatchedRegion::asFinal).toList();
  }

  public synchronized Map<String, Long> putsByServer() {
    return new TreeMap<>(putsByServer);
  }

  /** The store files that all requests of a read have looked into. */
  public synchronized long filesRead(String read) {
    return filesByRead.getOrDefault(read, 0L);
  }

  /** A parent stands for its daughters until both serve. */
  private List<WatchedRegion> serving() {
    return regions.values().stream()
        .filter(region -> !parents.containsKey(region))
        .sorted(Comparator.comparing(region -> region.info, RegionInfo.COMPARATOR))
        .toList();
  }

  private String serverAt(int port) {
    return servers.stream()
        .filter(server -> server.getServerName().getPort() == port)
        .findFirst()
        .orElseThrow()
        .label();
  }
}
