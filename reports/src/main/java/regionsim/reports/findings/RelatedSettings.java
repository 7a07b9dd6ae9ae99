package regionsim.reports.findings;

import static regionsim.settings.CompactionSettings.BLOCKING_FILES;
import static regionsim.settings.CompactionSettings.MAJOR_PERIOD;
import static regionsim.settings.CompactionSettings.THROUGHPUT_HIGHER;
import static regionsim.settings.CompactionSettings.THROUGHPUT_LOWER;
import static regionsim.settings.FlushSettings.BLOCK_MULTIPLIER;
import static regionsim.settings.FlushSettings.FLUSHERS;
import static regionsim.settings.FlushSettings.FLUSH_SIZE;
import static regionsim.settings.FlushSettings.GLOBAL_SIZE;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.imports.history.LoggedStall;
import regionsim.result.Blame;
import regionsim.result.Cause;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.BalancerSettings;
import regionsim.settings.MasterSettings;
import regionsim.settings.RpcSettings;
import regionsim.settings.Setting;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.settings.WalSettings;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The settings that bear on a delay, with the values that the run had. */
public final class RelatedSettings {
  private static final int MOST_WORKLOADS = 8;

  private final @Nullable Scenario known;
  private final List<Settings> levels = new ArrayList<>();

  /** Takes the values of one table's families, or those of all tables if the name is empty. */
  RelatedSettings(Scenario scenario, String blamedTable) {
    known = scenario;
    for (TableSpec table : scenario.tables()) {
      if (blamedTable.isEmpty() || table.name().equals(blamedTable)) {
        table.families().forEach(family -> levels.add(family.settings()));
      }
    }
  }

  private RelatedSettings() {
    known = null;
  }

  /** For a real cluster's logs, which do not give the values: every fact is only a name. */
  static RelatedSettings unknown() {
    return new RelatedSettings();
  }

  /** The names of the settings that bear on a logged stall. */
  public static List<Fact> of(LoggedStall stall) {
    return unknown().ofStall(stall.blame().cause());
  }

  public static List<Fact> of(Scenario scenario, Blame blame) {
    return new RelatedSettings(scenario, blame.table()).of(scenario, blame.cause());
  }

  /** A table's rowkey, and the number of regions that it starts with. */
  static List<Fact> layout(Scenario scenario, String table) {
    Stream<Fact> rowkey =
        scenario.workloads().stream()
            .flatMap(workload -> workload.writes().stream())
            .filter(write -> write.table().equals(table))
            .limit(1)
            .map(write -> new Fact("rowkey", Words.brief(write.rowkey().text(), 120)));
    String regions = Units.count(scenario.table(table).splits().size() + 1, "region");
    Fact splits = new Fact("tables." + Words.brief(table, 48) + ".splits", regions);
    return Stream.concat(rowkey, Stream.of(splits)).toList();
  }

  private List<Fact> ofStall(Cause cause) {
    return switch (cause) {
      case STORE_FILES -> List.of(plain(BLOCKING_FILES), speed(THROUGHPUT_HIGHER));
      case REGION_MEMSTORE -> List.of(size(FLUSH_SIZE), plain(BLOCK_MULTIPLIER), plain(FLUSHERS));
      default -> List.of(heap(), plain(GLOBAL_SIZE), plain(FLUSHERS));
    };
  }

  private List<Fact> of(Scenario scenario, Cause cause) {
    ClusterSpec cluster = scenario.cluster();
    Fact servers = new Fact("cluster.servers", Units.count(cluster.servers()));
    Fact disk = new Fact("cluster.hardware.disk", Units.bytes(cluster.hardware().disk()) + "/s");

    return switch (cause) {
      case SPLIT -> List.of(plain(SplitSettings.POLICY), size(SplitSettings.MAX_FILE_SIZE));
      case MOVE -> List.of(time(BalancerSettings.PERIOD));
      case MERGE ->
          List.of(
              new Fact(
                  "cluster.hardware.region_open", Units.duration(cluster.hardware().regionOpen())),
              size(FLUSH_SIZE));
      case CRASH -> List.of(session(scenario), maxLogs());
      case STORE_FILES, REGION_MEMSTORE, GLOBAL_MEMSTORE -> ofStall(cause);
      case HANDLERS -> List.of(plain(RpcSettings.HANDLERS), servers);
      case CPU ->
          List.of(
              new Fact("cluster.hardware.cores", Units.count(cluster.hardware().cores())), servers);
      case ROW_LOCK ->
          List.of(new Fact("cluster.hardware.put", Units.duration(cluster.hardware().put())));
      case NETWORK ->
          List.of(
              new Fact(
                  "cluster.hardware.network", Units.bytes(cluster.hardware().network()) + "/s"),
              servers);
      case WAL, RECOVERY -> List.of(disk, servers);
      case READS ->
          List.of(
              heap(),
              new Fact("cluster.memory", Units.bytes((double) cluster.memory().total())),
              disk,
              servers);
      case COLD_CACHE -> List.of(disk, time(MAJOR_PERIOD));
      case THREADS -> threads(scenario);
      case FLUSH -> List.of(disk, size(FLUSH_SIZE));
      case MINOR_COMPACTION -> List.of(speed(THROUGHPUT_LOWER), size(FLUSH_SIZE));
      case MAJOR_COMPACTION -> List.of(time(MAJOR_PERIOD), speed(THROUGHPUT_LOWER));
    };
  }

  Fact heap() {
    return new Fact(
        "cluster.heap", known == null ? "" : Units.bytes((double) known.cluster().heap()));
  }

  Fact maxLogs() {
    return new Fact(
        WalSettings.MAX_LOGS.key(),
        known == null
            ? ""
            : Units.count(WalSettings.maxLogs(known.settings(), known.cluster().heap())));
  }

  private static List<Fact> threads(Scenario scenario) {
    return scenario.workloads().stream()
        .filter(workload -> workload.threads() > 0)
        .limit(MOST_WORKLOADS)
        .map(
            w ->
                new Fact(
                    "workloads." + Words.brief(w.name(), 48) + ".threads",
                    Units.count(w.threads())))
        .toList();
  }

  Fact plain(Setting<?> setting) {
    return fact(setting, Object::toString);
  }

  Fact size(Setting<Long> setting) {
    return fact(setting, bytes -> Units.bytes(bytes.doubleValue()));
  }

  Fact speed(Setting<Long> setting) {
    return fact(setting, bytes -> Units.bytes(bytes.doubleValue()) + "/s");
  }

  Fact time(Setting<Double> setting) {
    return fact(setting, seconds -> seconds == 0 ? "0" : Units.duration(seconds));
  }

  private <T> Fact fact(Setting<T> setting, Function<T, String> format) {
    Set<String> values = new LinkedHashSet<>();
    levels.forEach(settings -> values.add(format.apply(settings.get(setting))));
    return new Fact(setting.key(), Words.brief(String.join(", ", values), 120));
  }

  /** Whichever of HBase and ZooKeeper decides the session. */
  private Fact session(Scenario scenario) {
    return scenario.sessionTimeout() < scenario.settings().get(MasterSettings.SESSION_TIMEOUT)
        ? new Fact(
            "cluster.zookeeper.max_session_timeout", Units.duration(scenario.sessionTimeout()))
        : time(MasterSettings.SESSION_TIMEOUT);
  }
}
