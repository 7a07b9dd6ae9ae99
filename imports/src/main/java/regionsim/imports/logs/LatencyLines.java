package regionsim.imports.logs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import regionsim.imports.history.History;

/** The lines that tell of latency: a slow sync of the WAL, and a pause of the JVM. */
final class LatencyLines {
  /** HBase 1.2 to 2.6 have the same words for both. */
  static final String SLOW_SYNC = "^Slow sync cost: (\\d{1,9}) ms";

  static final String PAUSE =
      "^Detected pause in JVM or host machine .* approximately (\\d{1,9}) ?ms";

  /** Masters and Hadoop's own servers have a logger of this name too. */
  static final String PAUSE_LOGGER = "JvmPauseMonitor";

  private static final Pattern OTHER_ROLE =
      Pattern.compile("-(master|datanode|namenode|nodemanager)-");

  /** Beyond so many of one kind, only the longest of each stretch of time is kept. */
  private static final int MOST = 100_000;

  private record Wait(long end, long millis, String server) {}

  private final Window asked;
  private final Waits syncs = new Waits();
  private final Waits pauses = new Waits();

  /** A struggling server logs a slow sync many times a second, so their memory is bounded. */
  private static final class Waits {
    private final List<Wait> kept = new ArrayList<>();
    private final Map<String, Long> countByServer = new HashMap<>();
    private long stretch = 1000;

    void add(Wait wait) {
      countByServer.merge(wait.server(), 1L, Long::sum);
      kept.add(wait);
      if (kept.size() == MOST) {
        while (kept.size() > MOST / 2) {
          thin();
        }
      }
    }

    private void thin() {
      Map<Long, Wait> longest = new TreeMap<>();
      kept.forEach(
          wait ->
              longest.merge(
                  wait.end() / stretch, wait, (a, b) -> a.millis() >= b.millis() ? a : b));
      kept.clear();
      kept.addAll(longest.values());
      stretch *= 2;
    }

    History.Waits of(List<String> servers, Window window) {
      return new History.Waits(
          servers.stream().mapToLong(server -> countByServer.getOrDefault(server, 0L)).sum(),
          kept.stream()
              .filter(wait -> servers.contains(wait.server()))
              .map(
                  wait ->
                      new History.Reading(
                          Math.max(0, window.seconds(wait.end() - wait.millis())),
                          wait.millis() / 1000.0))
              .sorted(Comparator.comparingDouble(History.Reading::time))
              .toList());
    }
  }

  LatencyLines(Window asked) {
    this.asked = asked;
  }

  /** Both are logged when they are over. */
  void read(EventLine line, long millis) {
    boolean sync = line.kind() == LogMessage.SLOW_SYNC;
    if (asked.holds(line.time()) && (sync || !OTHER_ROLE.matcher(line.place().toString()).find())) {
      (sync ? syncs : pauses).add(new Wait(line.time(), millis, line.server()));
    }
  }

  History.Latencies of(List<String> servers, Window window) {
    return new History.Latencies(syncs.of(servers, window), pauses.of(servers, window));
  }
}
