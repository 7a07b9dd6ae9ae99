package regionsim.imports;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the /jmx page of a RegionServer of HBase 2.6, with only the metrics that a test sets. */
final class Dump {
  private static final String BEAN = "Hadoop:service=HBase,name=RegionServer,sub=";
  private static final long STARTED = 1_772_000_000_000L;

  private final Map<String, Map<String, Object>> beans = new LinkedHashMap<>();

  Dump(String host, int uptimeSeconds) {
    server("tag.serverName", host + ",16020," + STARTED).server("regionServerStartTime", STARTED);
    set("java.lang:type=Runtime", "StartTime", STARTED);
    set("java.lang:type=Runtime", "Uptime", 1000L * uptimeSeconds);
  }

  Dump set(String bean, String name, Object value) {
    beans.computeIfAbsent(bean, key -> new LinkedHashMap<>()).put(name, value);
    return this;
  }

  Dump server(String name, Object value) {
    return set(BEAN + "Server", name, value);
  }

  Dump wal(String name, long value) {
    return set(BEAN + "WAL", name, value);
  }

  /** The metrics are written as {@code name=value name=value}. */
  Dump region(String table, String region, String metrics) {
    return all(
        "Regions", "Namespace_default_table_" + table + "_region_" + region + "_metric_", metrics);
  }

  Dump table(String table, String metrics) {
    return all("Tables", "Namespace_default_table_" + table + "_metric_", metrics);
  }

  Dump requests(String table, String metrics) {
    return all("TableRequests_Namespace_default_table_" + table, "", metrics);
  }

  private Dump all(String bean, String prefix, String metrics) {
    Pattern.compile("(\\w+)=(\\d+)")
        .matcher(metrics)
        .results()
        .forEach(m -> set(BEAN + bean, prefix + m.group(1), Long.parseLong(m.group(2))));
    return this;
  }

  @Override
  public String toString() {
    return beans.entrySet().stream()
        .map(bean -> "{\"name\": \"" + bean.getKey() + '"' + fields(bean.getValue()) + "}")
        .collect(Collectors.joining(",\n", "{\"beans\": [\n", "]}\n"));
  }

  private static String fields(Map<String, Object> fields) {
    StringBuilder text = new StringBuilder();
    fields.forEach(
        (name, value) ->
            text.append(
                ",\n\"%s\": %s"
                    .formatted(name, value instanceof String ? "\"" + value + '"' : value)));
    return text.toString();
  }
}
