package regionsim.imports.jmx;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.JsonFile;
import regionsim.settings.HBaseVersion;

/**
 * What one RegionServer's {@code /jmx} page said at one moment. Counters run from the start of the
 * server, or from when their region opened.
 *
 * @param name the server's host, port and start code; empty if the dump lacks them
 * @param time empty if the dump has neither the JVM's uptime nor one of HBase's meters
 * @param version as in the name of HBase's jar, with any vendor's suffix
 * @param heap in bytes
 * @param server the bean {@code sub=Server}: flushes, compactions, caches and latency
 * @param wal the bean {@code sub=WAL}
 * @param ipc the bean {@code sub=IPC}
 * @param machine the beans {@code JvmMetrics} and {@code OperatingSystem}
 * @param tables HBase's own too, named as the shell names them
 */
public record JmxDump(
    FilePosition place,
    String name,
    Optional<Instant> time,
    Optional<String> version,
    OptionalDouble heap,
    JmxMetrics server,
    JmxMetrics wal,
    JmxMetrics ipc,
    JmxMetrics machine,
    Map<String, TableMetrics> tables) {

  /**
   * What one server holds of one table. HBase renews a region's sizes only every 45 seconds.
   *
   * @param totals from the beans on tables, which older versions lack. In 2.6 their {@code
   *     memStoreSize} adds the heap size to the data size
   * @param regions by encoded name
   */
  public record TableMetrics(JmxMetrics totals, Map<String, JmxMetrics> regions) {
    static final TableMetrics NONE = new TableMetrics(JmxMetrics.NONE, Map.of());

    /** The sum over the regions of the first of the names that each has. */
    public double sum(String... names) {
      return regions.values().stream().mapToDouble(region -> region.get(names)).sum();
    }
  }

  /** Whether the text is that of a {@code /jmx} page. */
  public static boolean isDump(String text) {
    return JsonFile.hasKey(text, "beans");
  }

  /** The dumps of a file: one, unless several were appended to it. */
  public static List<JmxDump> read(Path file, String text) {
    return JsonFile.read(file, text).stream().map(JmxReader::read).toList();
  }

  /** The host and port, which stay the same through a restart. */
  public String address() {
    return name.replaceFirst(",\\d++$", "");
  }

  public Optional<Instant> started() {
    return server.find("regionServerStartTime").stream()
        .mapToObj(millis -> Instant.ofEpochMilli((long) millis))
        .findFirst();
  }

  /** The modelled line of its version, if the dump gives that. */
  public Optional<HBaseVersion> line() {
    return version.map(HBaseVersion::nearest);
  }

  /** HBase 1 gives MemStores and flushes as heap sizes, where later versions give data sizes. */
  public boolean isOfVersionOne() {
    return line().filter(known -> known.isBefore(HBaseVersion.V2_0)).isPresent();
  }

  public TableMetrics table(String table) {
    return tables.getOrDefault(table, TableMetrics.NONE);
  }
}
