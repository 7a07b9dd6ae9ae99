package regionsim.reports.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.FlushSettings;
import regionsim.settings.SplitSettings;
import regionsim.studies.plan.Change;

/** A plan's changes to tables, for the HBase shell. */
public final class ShellLines {
  /** A table descriptor has attributes for these keys, which win over its configuration. */
  private static final Map<String, String> ATTRIBUTES =
      Map.of(
          FlushSettings.FLUSH_SIZE.key(), "MEMSTORE_FLUSHSIZE",
          SplitSettings.MAX_FILE_SIZE.key(), "MAX_FILESIZE",
          SplitSettings.POLICY.key(), "SPLIT_POLICY");

  private ShellLines() {}

  /** {@code after} is the scenario with the edits made. Tables are created, and then altered. */
  public static List<String> of(List<Change.Edit> edits, Scenario after) {
    List<String> creations = new ArrayList<>();
    List<String> alterations = new ArrayList<>();
    for (Change.Edit edit : edits) {
      if (edit instanceof Change.Layout layout) {
        creations.addAll(layout(layout, after.table(layout.table())));
      } else if (edit instanceof Change.Key key && !key.table().isEmpty()) {
        alterations.add("alter " + CreateStatement.name(key.table()) + ", " + setting(key));
      }
    }
    return Stream.concat(creations.stream(), alterations.stream()).toList();
  }

  private static List<String> layout(Change.Layout layout, TableSpec table) {
    if (table.existing().isPresent() && layout.rowkey().isEmpty()) {
      return table.splits().stream()
          .map(
              key ->
                  "split " + CreateStatement.name(table.name()) + ", " + CreateStatement.key(key))
          .toList();
    }
    return CreateStatement.of(table, table.splits()).lines().toList();
  }

  private static String setting(Change.Key key) {
    String configuration = "CONFIGURATION => {'%s' => '%s'}".formatted(key.key(), key.raw());
    if (!key.family().isEmpty()) {
      return "{NAME => " + CreateStatement.name(key.family()) + ", " + configuration + "}";
    }
    String attribute = ATTRIBUTES.get(key.key());
    return attribute == null ? configuration : attribute + " => '" + key.raw() + "'";
  }
}
