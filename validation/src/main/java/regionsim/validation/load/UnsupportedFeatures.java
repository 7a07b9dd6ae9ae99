package regionsim.validation.load;

import java.util.ArrayList;
import java.util.List;
import regionsim.keys.TraceKeys;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.settings.MasterSettings;
import regionsim.studies.text.Units;
import regionsim.validation.hbase.LocalCluster;

/** Finds what the {@link Driver} cannot do to a real cluster. */
public final class UnsupportedFeatures {
  private UnsupportedFeatures() {}

  /** Names each feature of the scenario that cannot be driven. */
  public static List<String> in(Scenario scenario) {
    List<String> found = new ArrayList<>();
    if (scenario.warmUp() > 0) {
      found.add("a warm-up period");
    }
    for (TableSpec table : scenario.tables()) {
      if (table.existing().isPresent()) {
        found.add("table " + table.name() + ": existing data");
      }
      if (table.settings().get(MasterSettings.NORMALIZE)) {
        found.add("table " + table.name() + ": the normalizer");
      }
      if (table.families().stream().anyMatch(family -> family.blocks().ratio().orElse(1) < 1)) {
        found.add("table " + table.name() + ": compression_ratio");
      }
    }
    for (Workload workload : scenario.workloads()) {
      in(workload, scenario)
          .forEach(what -> found.add("workload " + workload.name() + ": " + what));
    }
    scenario.actions().stream()
        .filter(action -> !LocalCluster.canPerform(action.command()))
        .forEach(
            action ->
                found.add(
                    "the action at "
                        + Units.duration(action.at())
                        + ", which is no flush, major_compact or crash"));
    if (LocalCluster.survivors(scenario).isEmpty()) {
      found.add("a crash of every server, since one must hold hbase:meta");
    }
    return found.stream().distinct().toList();
  }

  private static List<String> in(Workload workload, Scenario scenario) {
    List<String> found = new ArrayList<>();
    if (workload.writes().size() + workload.reads().size() > 1) {
      found.add("mix or also");
    }
    if (workload.writes().stream().anyMatch(write -> write.rowkey() instanceof TraceKeys)
        || workload.reads().stream()
            .anyMatch(read -> read.keys().filter(TraceKeys.class::isInstance).isPresent())) {
      return List.of("a trace");
    }
    if (workload.rate() instanceof Rate.Following) {
      found.add("follows");
    }
    if (workload.clients() > 1) {
      found.add("clients");
    }
    if (workload.pace() instanceof Workload.Pace.FlatOut) {
      found.add("rows as fast as they go");
    }
    if (workload.reads().stream()
        .anyMatch(read -> read.keys().isPresent() || !read.fields().isEmpty())) {
      found.add("a read with a rowkey or fields of its own");
    } else if (workload.reads().stream()
        .anyMatch(read -> Queries.writers(read, scenario).size() > 1)) {
      found.add("a read of several workloads' rows");
    } else if (workload.reads().stream().anyMatch(read -> !Queries.isPlain(read, scenario))) {
      found.add("a read that is no get of a whole key or scan of a prefix of fixed width");
    }
    return found;
  }
}
