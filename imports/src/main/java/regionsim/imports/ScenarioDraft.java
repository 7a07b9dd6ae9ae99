package regionsim.imports;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.imports.logs.RegionServerLogs;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.shell.Status;
import regionsim.imports.yaml.Yaml;
import regionsim.imports.ycsb.YcsbWorkload;
import regionsim.keys.RowKey;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Level;
import regionsim.spelling.Spelling;

/** Puts the scenario together, and guesses what the files leave open. */
final class ScenarioDraft {
  private final ClusterFiles files;
  private final ClusterDraft cluster;
  private final Map<String, RowKey> loggedKeys;

  /** A table has the regions of the first of these that lists it. */
  private final List<Status> layouts = new ArrayList<>();

  private final List<String> only;
  private final Problems problems;

  ScenarioDraft(ClusterFiles files, List<String> only, Problems problems) {
    this.files = files;
    this.only = only.stream().map(ShellTable::canonical).toList();
    this.problems = problems;
    ShellFiles shell = files.shell();
    cluster =
        new ClusterDraft(
            shell.status(), shell.listing(), files.dumps().servers(), files.deployment());
    loggedKeys = files.logs().map(RegionServerLogs.Survey::startKeys).orElse(Map.of());
    cluster.status().ifPresent(layouts::add);
    cluster.listing().filter(listing -> layouts.isEmpty()).ifPresent(layouts::add);
    if (!files.dumps().servers().isEmpty()) {
      Map<String, List<RowKey>> splits = new HashMap<>();
      shell.tables().forEach(table -> splits.put(table.name, table.splits()));
      layouts.add(files.dumps().status(cluster.servers(), splits, loggedKeys));
    }
  }

  Yaml write(FilePosition first) {
    VersionDraft version = VersionDraft.of(files, first, problems);
    ConfigLayer defaults = ConfigLayer.defaults(version.line());
    Yaml settings = Yaml.block();
    ConfigLayer layer =
        files
            .site()
            .map(keys -> SettingsBlock.write(keys, defaults, Level.SITE, settings, problems))
            .orElse(defaults);
    List<TableDraft> tables = tables(first);
    WorkloadDraft load = new WorkloadDraft(cluster.servers());
    Optional<YcsbWorkload> benchmark =
        files.ycsb().filter(workload -> only.isEmpty() || only.contains(workload.table()));
    Yaml root = Yaml.block();
    if (benchmark.isPresent()) {
      load.addBenchmark(benchmark.get(), tables);
    } else {
      load.addTraffic(files.dumps(), tables);
      files
          .dumps()
          .start()
          .ifPresent(
              time ->
                  root.put(
                      "start",
                      Yaml.word(time.truncatedTo(ChronoUnit.SECONDS)).comment("the first dump")));
    }
    Yaml blocks = Yaml.block();
    tables.forEach(table -> blocks.put(table.name(), table.write(layer, problems)));
    return root.put(
            "duration",
            benchmark
                .map(YcsbWorkload::duration)
                .orElseGet(() -> Yaml.word("1d").guess("how long to simulate")))
        .put("hbase_version", version.value())
        .put("cluster", cluster.write(layer.settings(), problems))
        .putUnlessEmpty("hbase", settings)
        .put("tables", blocks)
        .putUnlessEmpty("fields", load.fields)
        .put("workloads", load.workloads);
  }

  private List<TableDraft> tables(FilePosition first) {
    Map<String, ShellTable> all = new LinkedHashMap<>();
    files.shell().tables().forEach(table -> all.put(table.name, table));
    for (Status layout : layouts) {
      layout
          .tables()
          .forEach(
              (name, list) -> all.putIfAbsent(name, new ShellTable(name, list.get(0).place())));
    }
    files
        .ycsb()
        .ifPresent(
            run -> {
              run.chooseTable(all.keySet());
              all.putIfAbsent(run.table(), new ShellTable(run.table(), run.place));
            });
    for (String name : only) {
      if (!all.containsKey(name)) {
        throw new BadInputException(
            new FilePosition("--table", 0),
            "the files have no table '" + name + "'" + Spelling.hint(name, all.keySet()));
      }
    }
    if (all.isEmpty() && files.site().isEmpty() && !files.hasEnv()) {
      throw new BadInputException(
          first,
          files.logs().isPresent()
              ? "a log gives only the version and start keys, so add a describe, a status or a /jmx dump; 'regionsim logs' reads its events"
              : "no table of a user is left at the end of the files");
    }
    if (all.isEmpty()) {
      TableDraft table = new TableDraft(new ShellTable("events", first), Optional.empty());
      table.block.guess("a 'describe' or a 'create' would give the real tables");
      return List.of(table);
    }
    return all.values().stream()
        .filter(table -> only.isEmpty() || only.contains(table.name))
        .map(this::draft)
        .toList();
  }

  private TableDraft draft(ShellTable table) {
    Optional<Status> layout =
        layouts.stream().filter(each -> each.tables().containsKey(table.name)).findFirst();
    TableDraft draft = new TableDraft(table, layout);
    draft.flushRatio = files.dumps().flushRatio(table.name);
    if (draft.regions.size() > 1
        && layout.orElseThrow().source() == Status.Source.JMX
        && !draft.regions.stream()
            .allMatch(region -> region.start().equals(loggedKeys.get(region.name())))) {
      draft.block.guess(
          "a dump has no start keys, so which region has which is made up; a status 'detailed' or the servers' logs would say");
    }
    return draft;
  }
}
