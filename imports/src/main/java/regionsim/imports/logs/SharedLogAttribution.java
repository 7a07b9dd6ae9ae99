package regionsim.imports.logs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells apart the servers of a test cluster, which share one process and its log with the Master.
 * Few of their threads name the server, but the Master says where it opens each region.
 */
final class SharedLogAttribution {

  private static final Pattern PORT = Pattern.compile(",port=(\\d+)$");

  /** For each log, the server to which the Master assigned each region. */
  private final Map<String, Map<String, String>> assigned = new HashMap<>();

  /** For each log, the servers to which some of its lines have been attributed. */
  private final Map<String, Set<String>> heard = new HashMap<>();

  void assigned(EventLine line, String encodedName, String server) {
    assigned.computeIfAbsent(line.server(), unused -> new HashMap<>()).put(encodedName, server);
  }

  /** The line, under the name of the server that wrote it. */
  EventLine attributed(EventLine line) {
    Map<String, String> servers = assigned.get(line.server());
    if (servers == null || line.kind() == LogMessage.ASSIGNED) {
      return line;
    }
    Optional<String> server =
        LogMessage.ENCODED_NAME
            .matcher(line.entry().message())
            .results()
            .map(name -> servers.get(name.group()))
            .filter(Objects::nonNull)
            .findFirst()
            .or(() -> byPort(line));
    server.ifPresent(
        name -> heard.computeIfAbsent(line.server(), unused -> new HashSet<>()).add(name));
    return new EventLine(line.kind(), line.entry(), server.orElse(line.server()), line.place());
  }

  /** A handler's thread is named after its server's port. */
  private Optional<String> byPort(EventLine line) {
    Matcher port = PORT.matcher(line.entry().thread());
    return port.find()
        ? of(line.server()).stream().filter(name -> name.endsWith(":" + port.group(1))).findFirst()
        : Optional.empty();
  }

  /** The servers that write to a log: none, if it is only a Master's. */
  Set<String> of(String log) {
    return assigned.containsKey(log) ? heard.getOrDefault(log, Set.of()) : Set.of(log);
  }
}
