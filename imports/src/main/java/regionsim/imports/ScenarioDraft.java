package regionsim.imports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.imports.shell.ShellFiles;
import regionsim.imports.shell.ShellTable;
import regionsim.imports.shell.Status;
import regionsim.imports.yaml.Yaml;
import regionsim.imports.ycsb.YcsbWorkload;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Level;
import regionsim.spelling.Spelling;

/** Puts the scenario together, and guesses what the files leave open. */
final class ScenarioDraft {
  private static final int GUESSED_SERVERS = 3;

  private final Optional<Node> site;
  private final ShellFiles shell;
  private final Optional<Status> status;
  private final Optional<YcsbWorkload> ycsb;
  private final List<String> only;
  private final Problems problems;
  private final int servers;

  ScenarioDraft(
      Optional<Node> site,
      ShellFiles shell,
      Optional<YcsbWorkload> ycsb,
      List<String> only,
      Problems problems) {
    this.site = site;
    this.shell = shell;
    this.status = shell.status();
    this.ycsb = ycsb;
    this.only = only.stream().map(ShellTable::canonical).toList();
    this.problems = problems;
    this.servers = status.map(Status::servers).orElse(GUESSED_SERVERS);
  }

  Yaml write(FilePosition first) {
    Yaml settings = Yaml.block();
    ConfigLayer layer =
        site.map(
                keys ->
                    SettingsBlock.write(keys, ConfigLayer.DEFAULTS, Level.SITE, settings, problems))
            .orElse(ConfigLayer.DEFAULTS);
    List<TableDraft> tables = tables(first);
    WorkloadDraft load = new WorkloadDraft(servers);
    Optional<YcsbWorkload> benchmark =
        ycsb.filter(workload -> only.isEmpty() || only.contains(workload.table()));
    if (benchmark.isPresent()) {
      load.addBenchmark(benchmark.get(), tables);
    } else {
      load.addTraffic(status, tables);
    }
    Yaml blocks = Yaml.block();
    tables.forEach(table -> blocks.put(table.name(), table.write(layer, problems)));
    Yaml root =
        Yaml.block()
            .put(
                "duration",
                benchmark
                    .map(YcsbWorkload::duration)
                    .orElseGet(() -> Yaml.word("1d").guess("how long to simulate")))
            .put("cluster", cluster())
            .putUnlessEmpty("hbase", settings)
            .put("tables", blocks);
    return root.putUnlessEmpty("fields", load.fields).put("workloads", load.workloads);
  }

  private Yaml cluster() {
    Yaml count = Yaml.word(servers);
    long heap = status.map(Status::heapMegabytes).orElse(0L);
    return Yaml.block()
        .put(
            "servers",
            status.isPresent()
                ? count
                    .from(status.get().place())
                    .comment("numbered in the order of their host names")
                : count.guess("a status 'detailed' would give the servers"))
        .put(
            "heap",
            heap > 0
                ? Yaml.word(TableDraft.megabytes(heap))
                : Yaml.word("16GB").guess("a status 'detailed' would give the heap"))
        .put("hardware", Yaml.word("ssd").guess("hdd, ssd or nvme"));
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
        .map(table -> new TableDraft(table, regions.getOrDefault(table.name, List.of())))
        .toList();
  }
}
