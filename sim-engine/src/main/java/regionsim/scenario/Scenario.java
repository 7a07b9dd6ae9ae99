package regionsim.scenario;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import regionsim.keys.Field;
import regionsim.settings.MasterSettings;
import regionsim.settings.Settings;

/**
 * Everything that decides a run.
 *
 * @param start the wall clock at time zero
 * @param warmUp the first part of the duration, which the timeline shows and the figures leave out
 * @param window the length of the windows in which latency is judged; empty to suit the duration
 * @param settings the site's settings
 * @param workloads one that follows another stands after it
 * @param load the factor that the workloads' rates already hold
 * @param fields all that are declared, also those that no rowkey names
 */
public record Scenario(
    String name,
    OffsetDateTime start,
    double duration,
    double warmUp,
    OptionalDouble window,
    long seed,
    ClusterSpec cluster,
    Settings settings,
    List<TableSpec> tables,
    Map<String, Field> fields,
    List<Workload> workloads,
    double load,
    List<Action> actions,
    List<Objective> objectives) {
  public Scenario withName(String other) {
    return copy(other, seed, duration, workloads);
  }

  public Scenario withSeed(long other) {
    return copy(name, other, duration, workloads);
  }

  public Scenario lasting(double other) {
    return copy(name, seed, other, workloads);
  }

  public Scenario withWorkloads(List<Workload> others) {
    return copy(name, seed, duration, others);
  }

  private Scenario copy(
      String newName, long newSeed, double newDuration, List<Workload> newWorkloads) {
    return new Scenario(
        newName,
        start,
        newDuration,
        warmUp,
        window,
        newSeed,
        cluster,
        settings,
        tables,
        fields,
        newWorkloads,
        load,
        actions,
        objectives);
  }

  public long startMillis() {
    return start.toInstant().toEpochMilli();
  }

  /** The session that ZooKeeper grants a server, after which the master takes it for dead. */
  public double sessionTimeout() {
    return Math.min(settings.get(MasterSettings.SESSION_TIMEOUT), cluster.longestSession());
  }

  public TableSpec table(String tableName) {
    return tables.stream()
        .filter(table -> table.name().equals(tableName))
        .findFirst()
        .orElseThrow();
  }

  public Workload workload(String workloadName) {
    return workloads.stream()
        .filter(each -> each.name().equals(workloadName))
        .findFirst()
        .orElseThrow();
  }

  /** The workload whose times are in this one's rowkeys: itself, unless it follows another. */
  public Workload firstLeader(Workload workload) {
    return workload.rate() instanceof Rate.Following following
        ? firstLeader(workload(following.leader()))
        : workload;
  }
}
