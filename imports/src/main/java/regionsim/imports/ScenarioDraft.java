package regionsim.imports;

import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.imports.jmx.DumpedCluster;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.shell.Status;
import regionsim.imports.yaml.Yaml;
import regionsim.imports.ycsb.YcsbWorkload;
import regionsim.keys.RowKey;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Level;
import regionsim.spelling.Spelling;

/** Puts the scenario together, and guesses what the files leave open. */
final class ScenarioDraft {

  private final Optional<Node> site;
  private final ShellFiles shell;
  private final DumpedCluster dumps;
  private final ClusterDraft cluster;
  private final Optional<Status> status;
  private final Optional<YcsbWorkload> ycsb;
  private final List<String> only;
  private final Problems problems;

  ScenarioDraft(
      Optional<Node> site,
      ShellFiles shell,
      DumpedCluster dumps,
      Optional<YcsbWorkload> ycsb,
      List<String> only,
      Problems problems) {
    this.site = site;
    this.shell = shell;
    this.dumps = dumps;
    this.cluster = new ClusterDraft(shell.status(), dumps.servers());
    this.status = shell.status().or(this::dumpedStatus);
    this.ycsb = ycsb;
    this.only = only.stream().map(ShellTable::canonical).toList();
    this.problems = problems;
  }

  private Optional<Status> dumpedStatus() {
    if (dumps.servers().isEmpty()) {
      return Optional.empty();
    }
    Map<String, List<RowKey>> splits = new HashMap<>();
    shell.tables().forEach(table -> splits.put(table.name, table.splits()));
    return Optional.of(
        dumps.status(cluster.servers(), table -> splits.getOrDefault(table, List.of())));
  }

  Yaml write(FilePosition first) {
    Yaml settings = Yaml.block();
    ConfigLayer layer =
        site.map(
                keys ->
                    SettingsBlock.write(keys, ConfigLayer.DEFAULTS, Level.SITE, settings, problems))
            .orElse(ConfigLayer.DEFAULTS);
    List<TableDraft> tables = tables(first);
    WorkloadDraft load = new WorkloadDraft(cluster.servers());
    Optional<YcsbWorkload> benchmark =
        ycsb.filter(workload -> only.isEmpty() || only.contains(workload.table()));
    if (benchmark.isPresent()) {
      load.addBenchmark(benchmark.get(), tables);
    } else {
      load.addTraffic(status, dumps, tables);
    }
    Yaml blocks = Yaml.block();
    tables.forEach(table -> blocks.put(table.name(), table.write(layer, problems)));
    Yaml root = Yaml.block();
    dumps
        .start()
        .ifPresent(
            time ->
                root.put(
                    "start",
                    Yaml.word(time.truncatedTo(ChronoUnit.SECONDS)).comment("the first dump")));
    root.put(
            "duration",
            benchmark
                .map(YcsbWorkload::duration)
                .orElseGet(() -> Yaml.word("1d").guess("how long to simulate")))
        .put("cluster", cluster.write())
        .putUnlessEmpty("hbase", settings)
        .put("tables", blocks);
    return root.putUnlessEmpty("fields", load.fields).put("workloads", load.workloads);
  }

  private List<TableDraft> tables(FilePosition first) {
    Map<String, List<Status.Region>> regions = status.map(Status::tables).orElse(Map.of());
    Map<String, ShellTable> all = new LinkedHashMap<>();
    shell.tables().forEach(table -> all.put(table.name, table));
    regions.forEach(
        (name, list) -> all.putIfAbsent(name, new ShellTable(name, list.get(0).place())));
    ycsb.ifPresent(run -> all.putIfAbsent(run.table(), new ShellTable(run.table(), run.place)));
    for (String name : only) {
      if (!all.containsKey(name)) {
        throw new BadInputException(
            new FilePosition("--table", 0),
            "the files have no table '" + name + "'" + Spelling.hint(name, all.keySet()));
      }
    }
    if (all.isEmpty() && site.isEmpty()) {
      throw new BadInputException(first, "no table of a user is left at the end of the files");
    }
    if (all.isEmpty()) {
      TableDraft table = new TableDraft(new ShellTable("events", first), List.of());
      table.block.guess("a 'describe' or a 'create' would give the real tables");
      return List.of(table);
    }
    return all.values().stream()
        .filter(table -> only.isEmpty() || only.contains(table.name))
        .map(table -> draft(table, regions.getOrDefault(table.name, List.of())))
        .toList();
  }

  private TableDraft draft(ShellTable table, List<Status.Region> regions) {
    TableDraft draft = new TableDraft(table, regions);
    draft.flushRatio = dumps.flushRatio(table.name);
    if (regions.size() > 1 && status.orElseThrow().source() == Status.Source.JMX) {
      draft.block.guess(
          "a dump has no start keys, so which region has which is made up; a status 'detailed' would say");
    }
    return draft;
  }
}
