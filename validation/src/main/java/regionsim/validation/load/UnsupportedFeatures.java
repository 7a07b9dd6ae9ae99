package regionsim.validation.load;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import regionsim.keys.TraceKeys;
import regionsim.scenario.BlockSpec;
import regionsim.scenario.ExistingData;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Rate;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.settings.HBaseVersion;
import regionsim.settings.MasterSettings;
import regionsim.studies.text.Units;
import regionsim.validation.hbase.ClusterClient;
import regionsim.validation.lab.LabCase;

/** Finds what the {@link Driver} cannot do to a real cluster. */
public final class UnsupportedFeatures {
  private UnsupportedFeatures() {}

  /** Names each feature of the scenario that cannot be driven on local files. */
  public static List<String> in(Scenario scenario) {
    List<String> found = anywhere(scenario);
    for (TableSpec table : scenario.tables()) {
      if (table.existing().isPresent()) {
        found.add("table " + table.name() + ": existing data without --hdfs");
      }
    }
    for (Workload workload : scenario.workloads()) {
      if (workload.pace() instanceof Workload.Pace.FlatOut) {
        found.add("workload " + workload.name() + ": rows as fast as they go without --hdfs");
      }
    }
    return found.stream().distinct().toList();
  }

  /** Names each that cannot be driven on HDFS, or scored there. */
  public static List<String> onHdfs(Scenario scenario) {
    List<String> found = anywhere(scenario);
    for (TableSpec table : scenario.tables()) {
      table.existing().ifPresent(data -> existing(table, data, scenario, found));
    }
    Set<Write.Kind> kinds = new HashSet<>();
    for (Workload workload : scenario.workloads()) {
      String name = "workload " + workload.name() + ": ";
      if (workload.pace() instanceof Workload.Pace.Loads) {
        found.add(name + "bulk_load");
      }
      if (workload.pace() instanceof Workload.Pace.FlatOut && workload.writeBuffer() > 0) {
        found.add(name + "write_buffer without a rate");
      }
      // The servers keep the system's time, not the scenario's.
      if (workload.reads().stream().anyMatch(read -> Double.isFinite(read.last()))) {
        found.add(name + "last");
      }
      if (workload.reads().stream()
          .anyMatch(
              read -> Queries.writer(read, scenario).pace() instanceof Workload.Pace.FlatOut)) {
        found.add(name + "a read of rows that are written without a rate");
      }
      if (!LabCase.isIdle(workload)
          && workload.writes().stream().anyMatch(write -> !kinds.add(write.kind()))) {
        found.add(name + "a second workload of one kind of write, as the model reports their sum");
      }
    }
    return found.stream().distinct().toList();
  }

  private static void existing(
      TableSpec table, ExistingData data, Scenario scenario, List<String> found) {
    String name = "table " + table.name() + ": existing data ";
    if (data.regions().isEmpty()
        || data.regions().stream().anyMatch(region -> region.files().orElse(0) != 1)) {
      found.add(name + "that is no list of regions with files: 1");
    }
    if (table.families().stream().anyMatch(family -> Double.isFinite(family.ttl()))) {
      found.add(name + "with a ttl");
    }
    List<Write> described =
        scenario.workloads().stream()
            .filter(LabCase::isIdle)
            .flatMap(workload -> workload.writes().stream())
            .filter(write -> write.table().equals(table.name()))
            .toList();
    if (described.size() != 1
        || described.get(0).kind() != Write.Kind.PUT
        || !WrittenRows.canList(described.get(0).rowkey())) {
      found.add(
          name
              + "without one put of rate 0 whose rowkey has just one uniform field, of up to 10M values");
    }
  }

  private static List<String> anywhere(Scenario scenario) {
    List<String> found = new ArrayList<>();
    if (scenario.settings().version() != HBaseVersion.DEFAULT) {
      found.add(
          "hbase_version " + scenario.settings().version() + ", as the real HBase here is 2.6");
    }
    if (scenario.warmUp() > 0) {
      found.add("a warm-up period");
    }
    for (TableSpec table : scenario.tables()) {
      if (table.settings().get(MasterSettings.NORMALIZE)) {
        found.add("table " + table.name() + ": the normalizer");
      }
      if (table.families().stream().anyMatch(family -> family.blocks().ratio().orElse(1) < 1)) {
        found.add("table " + table.name() + ": compression_ratio");
      } else if (table.families().stream()
          .map(FamilySpec::blocks)
          .anyMatch(
              blocks ->
                  blocks.codec() != BlockSpec.Codec.NONE
                      && (blocks.codec() != BlockSpec.Codec.GZ
                          || blocks.sampleValues().isEmpty()))) {
        found.add(
            "table " + table.name() + ": compression other than gz with a compression_sample");
      }
    }
    for (Workload workload : scenario.workloads()) {
      in(workload, scenario)
          .forEach(what -> found.add("workload " + workload.name() + ": " + what));
    }
    scenario.actions().stream()
        .filter(action -> !ClusterClient.canPerform(action.command()))
        .forEach(
            action ->
                found.add(
                    "the action at "
                        + Units.duration(action.at())
                        + ", which is no flush, major_compact, split, move or crash"));
    if (ClusterClient.survivors(scenario).isEmpty()) {
      found.add("a crash of every server, since one must hold hbase:meta");
    }
    return found;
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
    if (workload.reads().stream()
        .anyMatch(read -> read.keys().isPresent() || !read.fields().isEmpty())) {
      found.add("a read with a rowkey or fields of its own");
    } else if (workload.reads().stream().anyMatch(read -> !Queries.hasOneWriter(read, scenario))) {
      found.add("a read of several workloads' rows");
    } else if (workload.reads().stream().anyMatch(read -> !Queries.isPlain(read, scenario))) {
      found.add("a read that is no get of a whole key or scan of a prefix of fixed width");
    }
    return found;
  }
}
