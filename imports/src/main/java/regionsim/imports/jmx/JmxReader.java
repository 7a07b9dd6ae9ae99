package regionsim.imports.jmx;

import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import regionsim.imports.history.StatedVersion;
import regionsim.imports.jmx.JmxDump.TableMetrics;
import regionsim.imports.shell.ShellTable;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;

/** Sorts the beans of a {@code /jmx} page by server, table and region. */
final class JmxReader {
  private static final String HBASE = "Hadoop:service=HBase,name=";
  private static final String REGION_SERVER = HBASE + "RegionServer,sub=";

  /** A table's own name may hold any of the separators, so the last of each counts. */
  private static final Pattern OF_REGION =
      Pattern.compile("(?i)namespace_(.+?)_table_(.+)_region_(\\p{XDigit}++)_metric_(.++)");

  private static final Pattern OF_TABLE =
      Pattern.compile("(?i)namespace_(.+?)_table_(.+)_metric_(.++)");
  private static final Pattern OF_STORE = Pattern.compile(".*RowReadsCount");
  private static final Pattern TABLE_BEAN =
      Pattern.compile(".*sub=TableRequests_Namespace_(.+?)_table_(.++)");

  private static final Pattern NUMBER = Pattern.compile("-?\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d++)?");
  private static final double MB = 1 << 20;

  private final Map<String, Node> beans = new LinkedHashMap<>();
  private final Map<String, TableMetrics> tables = new TreeMap<>();
  private final FilePosition place;

  private JmxReader(Node root) {
    place = new FilePosition(root.place().source(), 0);
    root.get("beans").items().forEach(bean -> beans.put(bean.get("name").text(), bean));
  }

  static JmxDump read(Node root) {
    return new JmxReader(root).dump();
  }

  private JmxDump dump() {
    Node server = bean(REGION_SERVER + "Server");
    if (server.isNull()) {
      boolean master = beans.containsKey(HBASE + "Master,sub=Server");
      throw new BadInputException(
          place,
          (master ? "is the /jmx of a master" : "has no bean RegionServer,sub=Server")
              + "; save the whole of a RegionServer's, as with curl -o a.json http://HOST:16030/jmx");
    }
    beans.forEach(this::addTables);
    JmxMetrics totals = numbers(server);
    JmxMetrics machine =
        numbers(bean(HBASE + "JvmMetrics"), bean("java.lang:type=OperatingSystem"));
    Node runtime = bean("java.lang:type=Runtime");
    return new JmxDump(
        place,
        server.get("tag.serverName").text(),
        time(numbers(runtime), totals),
        StatedVersion.ofJar(runtime.get("ClassPath").text()),
        DoubleStream.of(
                numbers(bean("java.lang:type=Memory").get("HeapMemoryUsage")).get("max"),
                machine.get("MemHeapMaxM") * MB)
            .filter(bytes -> bytes > 0)
            .findFirst(),
        totals,
        numbers(bean(REGION_SERVER + "WAL")),
        numbers(bean(REGION_SERVER + "IPC"), bean(HBASE + "IPC,sub=IPC")),
        machine,
        tables);
  }

  private Node bean(String name) {
    return beans.getOrDefault(name, new Node.Scalar("", Node.Style.PLAIN, place));
  }

  /**
   * A dump has no clock, but the JVM has an uptime. Without that, a meter's count over its mean
   * rate is its age, which is a second or so less than the server's.
   */
  private static Optional<Instant> time(JmxMetrics runtime, JmxMetrics server) {
    if (runtime.get("StartTime") > 0 && runtime.find("Uptime").isPresent()) {
      return Optional.of(
          Instant.ofEpochMilli((long) (runtime.get("StartTime") + runtime.get("Uptime"))));
    }
    double started = server.get("regionServerStartTime");
    return Stream.of("ServerWriteQueryPerSecond", "ServerReadQueryPerSecond")
        .filter(meter -> started > 0 && server.get(meter + "_mean_rate") > 0)
        .map(meter -> server.get(meter + "_count") / server.get(meter + "_mean_rate"))
        .map(seconds -> Instant.ofEpochMilli((long) (started + 1000 * seconds)))
        .findFirst();
  }

  private void addTables(String name, Node bean) {
    Matcher own = TABLE_BEAN.matcher(name);
    if (own.matches()) {
      table(own).totals().values().putAll(numbers(bean).values());
    } else if (name.equals(REGION_SERVER + "Regions")) {
      forEach(
          bean,
          OF_REGION,
          (key, value) ->
              table(key)
                  .regions()
                  .computeIfAbsent(key.group(3), region -> new JmxMetrics(new HashMap<>()))
                  .values()
                  .put(key.group(4).toLowerCase(Locale.ROOT), value));
    } else if (name.startsWith(REGION_SERVER + "Table")) {
      forEach(
          bean,
          OF_TABLE,
          (key, value) ->
              table(key).totals().values().put(key.group(3).toLowerCase(Locale.ROOT), value));
    }
  }

  private static void forEach(Node bean, Pattern pattern, BiConsumer<Matcher, Double> action) {
    bean.entries()
        .forEach(
            (name, entry) -> {
              Matcher key = pattern.matcher(name);
              if (key.matches() && !OF_STORE.matcher(name).matches()) {
                number(entry.value()).ifPresent(value -> action.accept(key, value));
              }
            });
  }

  private TableMetrics table(Matcher name) {
    return tables.computeIfAbsent(
        ShellTable.canonical(name.group(1) + ":" + name.group(2)),
        table -> new TableMetrics(new JmxMetrics(new HashMap<>()), new TreeMap<>()));
  }

  private static JmxMetrics numbers(Node... beans) {
    Map<String, Double> values = new HashMap<>();
    for (Node bean : beans) {
      bean.entries()
          .forEach(
              (name, entry) ->
                  number(entry.value())
                      .ifPresent(value -> values.put(name.toLowerCase(Locale.ROOT), value)));
    }
    return new JmxMetrics(values);
  }

  private static OptionalDouble number(Node value) {
    return NUMBER.matcher(value.text()).matches()
        ? OptionalDouble.of(Double.parseDouble(value.text()))
        : OptionalDouble.empty();
  }
}
