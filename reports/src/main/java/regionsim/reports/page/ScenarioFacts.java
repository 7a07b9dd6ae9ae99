package regionsim.reports.page;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import regionsim.reports.findings.Fact;
import regionsim.reports.text.Names;
import regionsim.reports.text.Units;
import regionsim.scenario.Action;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.Rate;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;

/** What was simulated, in enough detail to tell one report from another. */
final class ScenarioFacts {
  private ScenarioFacts() {}

  static List<Fact> of(Scenario scenario) {
    ClusterSpec cluster = scenario.cluster();
    Hardware hardware = cluster.hardware();
    List<Fact> facts = new ArrayList<>();
    facts.add(new Fact("Start", DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(scenario.start())));
    facts.add(
        new Fact(
            "Servers",
            "%s, each with %s of heap, %s and %s/s of disk; replication %s"
                .formatted(
                    Units.count(cluster.servers()),
                    Units.bytes((double) cluster.heap()),
                    Units.count(hardware.cores(), "core"),
                    Units.bytes(hardware.disk()),
                    hardware.replication())));
    for (TableSpec table : scenario.tables()) {
      facts.add(new Fact("Table " + table.name(), table(table)));
    }
    for (Workload workload : scenario.workloads()) {
      facts.add(new Fact("Workload " + workload.name(), workload(workload)));
    }
    for (Action action : scenario.actions()) {
      facts.add(new Fact("Action", action(action)));
    }
    return facts;
  }

  private static String table(TableSpec table) {
    return "%s at the start; %s %s"
        .formatted(
            Units.count(table.splits().size() + 1, "region"),
            table.families().size() == 1 ? "family" : "families",
            String.join(", ", table.families().stream().map(FamilySpec::name).toList()));
  }

  private static String workload(Workload workload) {
    List<String> parts = new ArrayList<>();
    String threads =
        workload.threads() > 0 ? " from " + Units.count(workload.threads(), "thread") : "";
    parts.add(rate(workload.rate()) + threads);
    if (workload.writeBuffer() > 0) {
      parts.add("through a write buffer of " + Units.bytes((double) workload.writeBuffer()));
    } else if (workload.batch() > 1) {
      parts.add("in batches of " + Units.count(workload.batch()));
    }
    workload.writes().forEach(write -> parts.add(share(write.weight()) + write(write)));
    workload.reads().forEach(read -> parts.add(share(read.weight()) + read(read)));
    return String.join("; ", parts);
  }

  private static String share(double weight) {
    return weight < 1 ? Units.percent(weight) + " " : "";
  }

  private static String write(Write write) {
    List<String> cells = new ArrayList<>();
    for (Write.Cells family : write.cells()) {
      cells.add(
          write.kind() != Write.Kind.INCREMENT
              ? Units.count(family.count(), "cell") + " of " + Units.bytes((double) family.size())
              : Units.count(family.count(), "counter"));
    }
    String what =
        switch (write.kind()) {
          case PUT -> "put " + String.join(" and ", cells) + " into ";
          case INCREMENT -> "increment " + String.join(" and ", cells) + " in ";
          case BULK_LOAD -> "bulk-load " + String.join(" and ", cells) + " into ";
          case DELETE -> "delete from ";
        };
    return what + write.table() + " under " + write.rowkey().text();
  }

  private static String read(Read read) {
    List<String> parts = new ArrayList<>();
    parts.add(
        (read.kind() == Read.Kind.GET ? "get from " : "scan ")
            + read.table()
            + (read.by().isEmpty() ? "" : " by " + Names.listed(read.by())));
    read.range()
        .ifPresent(
            range -> parts.add(Units.count(range.values(), "value") + " of " + range.field()));
    if (Double.isFinite(read.last())) {
      parts.add("the last " + Units.duration(read.last()));
    }
    if (read.kind() == Read.Kind.SCAN && Double.isFinite(read.limit())) {
      parts.add("at most " + Units.count(read.limit(), "row"));
    }
    return String.join(", ", parts);
  }

  private static String rate(Rate rate) {
    if (rate instanceof Rate.Limited limited) {
      return rate(limited.rate());
    }
    return rate instanceof Rate.Daily daily
        ? range(daily.points()) + ", by time of day"
        : range(((Rate.Steps) rate).points());
  }

  private static String range(List<Rate.Point> points) {
    double lowest = Double.POSITIVE_INFINITY;
    double highest = 0;
    for (Rate.Point point : points) {
      lowest = Math.min(lowest, point.rate());
      highest = Math.max(highest, point.rate());
    }
    String from = lowest < highest ? Units.number(lowest) + " to " : "";
    return from + Units.number(highest) + " requests a second";
  }

  private static String action(Action action) {
    return "%s at %s%s"
        .formatted(
            action.command(),
            Units.moment(action.at()),
            Double.isFinite(action.every())
                ? ", then every " + Units.duration(action.every())
                : "");
  }
}
