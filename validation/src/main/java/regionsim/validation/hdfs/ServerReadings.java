package regionsim.validation.hdfs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What the drives and the RegionServers count and log from one moment on, over all servers. */
public final class ServerReadings {
  private static final List<String> COUNTERS =
      List.of(
          "blockCacheDataHitCount",
          "blockCacheDataMissCount",
          "flushedOutputSize",
          "compactedOutputBytes",
          "exceptions.RegionTooBusyException",
          "exceptions.callQueueTooBig",
          "GcTimeMillis");
  private static final List<String> LEVELS =
      List.of("storeFileCount", "memStoreSize", "compactionQueueLength", "numActiveHandler");
  private static final Pattern BEANS = Pattern.compile("sub=(Server|IPC)$|JvmMetrics");
  private static final Pattern PAUSE = Pattern.compile("Pause.* ([\\d.]+)ms");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final HdfsCluster cluster;
  private final List<Integer> logStarts = new ArrayList<>();
  private final List<Integer> collectorLogStarts = new ArrayList<>();

  /** Each server's latest metrics. They vanish in a crash, and briefly when a region opens. */
  private final Map<Integer, Map<String, Long>> latest = new HashMap<>();

  private final Map<String, Long> first;

  public ServerReadings(HdfsCluster cluster) throws IOException {
    this.cluster = cluster;
    for (int server = 0; server < cluster.size(); server++) {
      logStarts.add(cluster.logOf(server).length());
      collectorLogStarts.add(Files.readString(cluster.collectorLogOf(server)).length());
    }
    first = totals();
  }

  /** The counters since the start, and the present levels. HBase renews its own every 10 s. */
  public Map<String, Long> sample() throws IOException {
    Map<String, Long> sample = totals();
    sample.replaceAll(
        (name, value) -> LEVELS.contains(name) ? value : value - first.getOrDefault(name, 0L));
    return sample;
  }

  /** The collectors' pauses, in ms. */
  public DoubleSummaryStatistics pauses() throws IOException {
    DoubleSummaryStatistics pauses = new DoubleSummaryStatistics();
    for (int server = 0; server < cluster.size(); server++) {
      String log = Files.readString(cluster.collectorLogOf(server));
      PAUSE
          .matcher(log.substring(collectorLogStarts.get(server)))
          .results()
          .forEach(pause -> pauses.accept(Double.parseDouble(pause.group(1))));
    }
    return pauses;
  }

  /** The RegionServers' logs, one after the other. */
  public String logs() throws IOException {
    StringBuilder logs = new StringBuilder();
    for (int server = 0; server < cluster.size(); server++) {
      logs.append(StringUtils.substring(cluster.logOf(server), logStarts.get(server)));
    }
    return logs.toString();
  }

  private Map<String, Long> totals() throws IOException {
    Map<String, Long> totals = new LinkedHashMap<>(cluster.drives.counters());
    for (int server = 0; server < cluster.size(); server++) {
      try {
        latest.computeIfAbsent(server, unused -> new HashMap<>()).putAll(metricsOf(server));
      } catch (IOException e) {
        if (!cluster.hasCrashed(server)) {
          cluster.requireAlive();
          throw e;
        }
      }
      Map<String, Long> metrics = latest.getOrDefault(server, Map.of());
      long alive = cluster.hasCrashed(server) ? 0 : 1;
      COUNTERS.forEach(name -> totals.merge(name, metrics.getOrDefault(name, 0L), Long::sum));
      LEVELS.forEach(name -> totals.merge(name, alive * metrics.getOrDefault(name, 0L), Long::sum));
    }
    return totals;
  }

  private static Map<String, Long> metricsOf(int server) throws IOException {
    URI page =
        URI.create(
            "http://"
                + HdfsSite.addressOf(server)
                + ":"
                + HdfsSite.INFO_PORT
                + "/jmx?qry=Hadoop:*");
    Map<String, Long> metrics = new HashMap<>();
    try (InputStream text = page.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      for (JsonNode bean : JSON.readTree(text).path("beans")) {
        if (BEANS.matcher(bean.path("name").asText()).find()) {
          bean.fieldNames().forEachRemaining(name -> metrics.put(name, bean.get(name).asLong()));
        }
      }
    }
    return metrics;
  }
}
