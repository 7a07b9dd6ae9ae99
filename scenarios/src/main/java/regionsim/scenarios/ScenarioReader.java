package regionsim.scenarios;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import regionsim.keys.Field;
import regionsim.scenario.Action;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.Objective;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.hbase.SiteFile;
import regionsim.scenarios.objectives.ObjectiveReader;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.scenarios.values.Times;
import regionsim.scenarios.workloads.LoadFactor;
import regionsim.scenarios.workloads.Replays;
import regionsim.scenarios.workloads.WorkloadReader;
import regionsim.scenarios.workloads.WriteReader;
import regionsim.settings.Level;
import regionsim.settings.Quantity;

/** Reads the top level of a scenario. */
record ScenarioReader(Path file, Problems problems) {
  private static final int MAX_WINDOWS = 10_000_000;

  LoadedScenario read(YamlValue root, String nameSuffix) {
    checkKeys(root);
    String name = name(root.get("name")) + nameSuffix;
    Replays replays = new Replays(file, root);
    OffsetDateTime start = replays.start(root.get("start"));
    double duration = replays.duration(root);
    double warmUp = warmUp(root.get("warm_up"), duration);
    OptionalDouble window = window(root.get("window"), duration);
    long seed = root.get("seed").as(Quantity.longCount(Long.MIN_VALUE, Long.MAX_VALUE)).orElse(1L);
    ConfigLayer site = site(root);
    ClusterSpec cluster = ClusterReader.read(root.get("cluster"), site.settings());

    List<SettingsListing> listings = new ArrayList<>();
    listings.add(SettingsListing.ofSite(site, cluster.heap()));
    YamlValue tablesBlock = root.require("tables", "{orders: {rowkey: '{time}'}}");
    ServerNames servers = new ServerNames(cluster.servers(), duration);
    Map<String, TableSpec> tables =
        new TableReader(file, site, servers, listings).read(tablesBlock);
    double age = tables.values().stream().mapToDouble(TableSpec::ageOfWorkloads).max().orElse(0);
    FieldReader fieldReader = new FieldReader(file, start, age);
    Map<String, Field> fields = fieldReader.read(root.get("fields"));
    WriteReader writes = new WriteReader(tablesBlock, tables, fields, fieldReader::read, replays);
    List<Workload> workloads =
        new WorkloadReader(site.settings(), cluster.hardware(), start, duration, age, replays)
            .read(root.require("workloads", "{ingest: {put: orders, rate: 5000/s}}"), writes);
    writes.checkExistingData();
    List<Action> actions =
        new ActionReader(tables.keySet(), servers, new SettingChanges(site, tablesBlock, tables))
            .read(root.get("actions"), start, duration);
    LoadFactor load = new LoadFactor(root.get("load"));
    List<Workload> loaded = workloads.stream().map(load::applyTo).toList();
    List<Objective> objectives =
        new ObjectiveReader(tables.keySet(), workloads, window).read(root.get("objectives"));
    root.get("variants").entries().forEach(NameRules::checkPrintable);

    problems.throwIfAny();
    writes.warnOfUnusedRowkeys();

    Scenario scenario =
        new Scenario(
            name,
            start,
            duration,
            warmUp,
            window,
            seed,
            cluster,
            site.settings(),
            List.copyOf(tables.values()),
            Collections.unmodifiableMap(fields),
            loaded,
            load.factor(),
            actions,
            objectives);
    VersionReader.nameUnmodelled(root.get("hbase_version"), scenario);
    listings.removeIf(listing -> listing.lines().isEmpty());
    return new LoadedScenario(
        scenario, problems.warnings(), problems.notes(), listings, writes.assumesRowkey());
  }

  private static void checkKeys(YamlValue root) {
    root.allow(
        "name",
        "start",
        "duration",
        "warm_up",
        "window",
        "seed",
        "cluster",
        "hbase_version",
        "hbase_site",
        "hbase",
        "tables",
        "fields",
        "workloads",
        "load",
        "actions",
        "objectives",
        "variants");
  }

  private String name(YamlValue name) {
    String fromFile =
        String.valueOf(file.getFileName())
            .replaceFirst("(?<=.)\\.\\w+$", "")
            .replaceAll("\\p{Cc}", "");
    return name.parseIfPresent(NameRules::printable).orElse(fromFile);
  }

  private static double warmUp(YamlValue warmUp, double duration) {
    double length = warmUp.as(Times.OFFSET).orElse(0.0);
    if (length >= duration) {
      warmUp.error("is part of the duration, and must be shorter than it");
    }
    return length;
  }

  private static OptionalDouble window(YamlValue window, double duration) {
    double least = duration < Times.MAX ? Math.max(0.01, duration / MAX_WINDOWS) : 0.01;
    return Times.optional(window, Quantity.time(least, duration));
  }

  private ConfigLayer site(YamlValue root) {
    ConfigLayer defaults = ConfigLayer.defaults(VersionReader.read(root.get("hbase_version")));
    return siteFile(defaults, root.get("hbase_site"), root.get("hbase"))
        .with(root.get("hbase").entries(), Level.SITE);
  }

  private ConfigLayer siteFile(ConfigLayer defaults, YamlValue path, YamlValue block) {
    Optional<Path> site = path.parseIfPresent(file::resolveSibling);
    if (site.isEmpty()) {
      return defaults;
    }
    Set<String> overridden =
        block.keys().stream().filter(key -> block.has(key)).collect(Collectors.toSet());
    try {
      return defaults.with(
          YamlValue.root(SiteFile.read(site.get(), overridden, problems), problems).entries(),
          Level.SITE);
    } catch (BadInputException e) {
      path.error(String.valueOf(e.getMessage()));
      return defaults;
    }
  }
}
