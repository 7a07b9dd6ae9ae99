package regionsim.reports.page;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import regionsim.reports.findings.Fact;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.ExistingData;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.studies.text.Units;

/** What was simulated, in enough detail to tell one report from another. */
public final class ScenarioFacts {
  private ScenarioFacts() {}

  public static List<Fact> of(Scenario scenario) {
    ClusterSpec cluster = scenario.cluster();
    Hardware hardware = cluster.hardware();
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Start", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(scenario.start())));
    if (scenario.warmUp() > 0) {
      facts.add(
          new Fact(
              "Warm-up",
              "the first "
                  + Units.duration(scenario.warmUp())
                  + ", which the charts show and the figures leave out"));
    }
    facts.add(
        new Fact(
            "Servers",
            "%s, each with %s of heap in %s of memory, %s and %s of disk at %s/s; replication %s"
                .formatted(
                    Units.count(cluster.servers()),
                    Units.bytes((double) cluster.heap()),
                    Units.bytes((double) cluster.memory().total()),
                    Units.count(hardware.cores(), "core"),
                    Units.bytes(hardware.capacity()),
                    Units.bytes(hardware.disk()),
                    hardware.replication())));
    for (TableSpec table : scenario.tables()) {
      facts.add(new Fact("Table " + table.name(), table(table)));
    }
    for (Workload workload : scenario.workloads()) {
      facts.add(new Fact("Workload " + workload.name(), WorkloadText.of(workload)));
    }
    ActionText.of(scenario).forEach(action -> facts.add(new Fact("Action", action)));
    return facts;
  }

  /** The facts that all of some scenarios have. */
  public static List<Fact> shared(List<Scenario> scenarios) {
    List<List<Fact>> facts = scenarios.stream().map(ScenarioFacts::of).toList();
    return facts.stream()
        .limit(1)
        .flatMap(List::stream)
        .filter(fact -> facts.stream().allMatch(own -> own.contains(fact)))
        .toList();
  }

  private static String table(TableSpec table) {
    String regions = Units.count(table.splits().size() + 1, "region");
    return "%s; %s %s"
        .formatted(
            table.existing().map(data -> existing(data, regions)).orElse(regions + " at the start"),
            table.families().size() == 1 ? "family" : "families",
            String.join(", ", table.families().stream().map(FamilySpec::name).toList()));
  }

  private static String existing(ExistingData data, String regions) {
    if (!data.sized()) {
      return "created with %s, %s before the start"
          .formatted(regions, Units.duration(data.age().orElseThrow()));
    }
    return "%s at the start%s, %s"
        .formatted(
            Units.bytes(data.bytes()),
            data.age().isPresent() ? ", " + Units.duration(data.age().getAsDouble()) + " old" : "",
            data.regions().isEmpty() ? "created with " + regions : "in " + regions);
  }
}
