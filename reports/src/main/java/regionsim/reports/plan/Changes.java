package regionsim.reports.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import regionsim.reports.keys.ShellLines;
import regionsim.result.Operation;
import regionsim.scenario.Scenario;
import regionsim.settings.MasterSettings;
import regionsim.studies.compare.Unit;
import regionsim.studies.findings.FileGrowth;
import regionsim.studies.plan.Change;
import regionsim.studies.plan.Plan;
import regionsim.studies.plan.Trial;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** The changes of a plan's answer: in words, as files, and with their cost. */
public final class Changes {
  private Changes() {}

  static String brief(Change.Edit edit) {
    if (edit instanceof Change.Key key) {
      return Words.printable(key.key() + "=" + key.after() + place(key));
    }
    Change.Layout layout = (Change.Layout) edit;
    return Words.printable(
        (layout.rowkey().isEmpty() ? "%s pre-split into %s regions" : "%s in %s buckets")
            .formatted(layout.table(), layout.regions()));
  }

  /** A line for each edit. */
  public static List<String> lines(Trial answer) {
    return answer.candidate().edits().stream().map(Changes::line).map(Words::printable).toList();
  }

  /**
   * The properties for hbase-site.xml, if any. Keys and values are our own, and need no escaping.
   */
  public static String siteFile(Trial answer) {
    StringBuilder xml = new StringBuilder();
    for (Change.Edit edit : answer.candidate().edits()) {
      if (edit instanceof Change.Key key && key.table().isEmpty()) {
        xml.append(
            "  <property>\n    <name>%s</name>\n    <value>%s</value>\n  </property>\n"
                .formatted(key.key(), key.raw()));
      }
    }
    return xml.isEmpty() ? "" : "<configuration>\n" + xml + "</configuration>\n";
  }

  public static List<String> shell(Trial answer) {
    return ShellLines.of(answer.candidate().edits(), answer.result().scenario());
  }

  /** Text to copy, by its title. */
  public static Map<String, String> blocks(Plan plan) {
    Map<String, String> blocks = new LinkedHashMap<>();
    blocks.put("In hbase-site.xml", plan.answer().map(Changes::siteFile).orElse("").strip());
    blocks.put(
        "In the HBase shell",
        String.join("\n", plan.answer().map(Changes::shell).orElse(List.of())));
    blocks.values().removeIf(String::isEmpty);
    return blocks;
  }

  /** What the shell's lines and the site file leave to the operator. */
  static List<String> cautions(Trial answer) {
    return answer.candidate().edits().stream()
        .flatMap(edit -> caution(edit, answer.result().scenario()).stream())
        .distinct()
        .toList();
  }

  private static Optional<String> caution(Change.Edit edit, Scenario after) {
    if (edit instanceof Change.Layout layout) {
      return Optional.of(
          layout.rowkey().isEmpty() && after.table(layout.table()).existing().isPresent()
              ? "HBase splits a daughter only after it is compacted, so wait for that between the split commands."
              : "The create statement is for a new table: add its other settings, and copy any rows into it.");
    }
    return ((Change.Key) edit).key().equals(MasterSettings.SESSION_TIMEOUT.key())
        ? Optional.of(
            "A server that pauses for longer than its session is taken for dead, and full garbage collections are not modelled.")
        : Optional.empty();
  }

  /** Rows of a label, the figure before and the figure after; none if nothing changes. */
  public static List<List<String>> price(Plan plan) {
    if (plan.costs().isEmpty()) {
      return List.of();
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        row(
            plan,
            "write amplification",
            cost ->
                cost.result().summary().flushes().bytes() > 0
                    ? Units.amount(cost.result().summary().writeAmplification())
                    : "-"));
    rows.add(
        row(plan, "most files in a store", cost -> Units.count(FileGrowth.most(cost.result()))));
    rows.add(
        row(
            plan,
            "store files at the end",
            cost -> Units.count((double) cost.result().summary().storeFiles())));
    rows.add(
        row(plan, "regions at the end", cost -> Units.count(cost.result().summary().regions())));
    rows.add(row(plan, "recovery from a crash", cost -> Unit.SECONDS.text(cost.recovery())));
    for (int i = 0; i < plan.costs().get(0).result().operations().size(); i++) {
      int index = i;
      Operation operation = plan.costs().get(0).result().operations().get(i);
      if (operation.work().isPresent()) {
        rows.add(
            row(
                plan,
                Words.brief(operation.name(), 24) + " fan-out",
                cost ->
                    Units.amount(
                        cost.result().operations().get(index).work().orElseThrow().fanOut())));
      }
    }
    return rows;
  }

  private static List<String> row(Plan plan, String label, Function<Plan.Cost, String> figure) {
    return Stream.concat(Stream.of(label), plan.costs().stream().map(figure)).toList();
  }

  private static String line(Change.Edit edit) {
    if (edit instanceof Change.Key key) {
      return "%s%s: from %s to %s".formatted(key.key(), place(key), key.before(), key.after());
    }
    String rowkey = ((Change.Layout) edit).rowkey();
    return brief(edit) + (rowkey.isEmpty() ? "" : ", a region each, with the rowkey " + rowkey);
  }

  private static String place(Change.Key key) {
    return key.table().isEmpty()
        ? ""
        : " in " + key.table() + (key.family().isEmpty() ? "" : ":" + key.family());
  }
}
