package regionsim.scenarios;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import regionsim.keys.Field;
import regionsim.keys.KeyTemplate;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Write;
import regionsim.scenarios.tree.Spelling;
import regionsim.scenarios.tree.Value;
import regionsim.settings.Quantity;
import regionsim.settings.RpcSettings;
import regionsim.settings.Setting;

/** Reads one put: its table, rowkey and cells. */
final class PutReader {
  /** Keys that spread evenly and hardly ever repeat. */
  private static final String DEFAULT_ROWKEY = "{random(1000000000000000)|md5}";

  private static final long DEFAULT_CELL_SIZE = 100;

  private final Value tablesBlock;
  private final Map<String, TableSpec> tables;
  private final Map<String, Field> fields;
  private final Set<String> written = new HashSet<>();

  PutReader(Value tablesBlock, Map<String, TableSpec> tables, Map<String, Field> fields) {
    this.tablesBlock = tablesBlock;
    this.tables = tables;
    this.fields = fields;
    // A table's rowkey is checked even when no workload comes to use it.
    tables.keySet().forEach(name -> template(tablesBlock.get(name).get("rowkey")));
  }

  Optional<Write> read(Value operation, double weight) {
    Optional<TableSpec> table =
        tables.isEmpty()
            ? Optional.empty()
            : operation.get("put").oneOf("table", tables.keySet()).map(tables::get);
    Optional<KeyTemplate> own = template(operation.get("rowkey"));
    List<Write.Cells> cells =
        operation.get("cells").entries().stream().map(family -> cells(family, table)).toList();
    if (table.isEmpty()) {
      return Optional.empty();
    }
    String name = table.get().name();
    written.add(name);
    KeyTemplate rowkey =
        own.or(() -> template(tablesBlock.get(name).get("rowkey")))
            .orElseGet(() -> defaultRowkey(operation));
    return Optional.of(
        new Write(
            Write.Kind.PUT,
            name,
            rowkey,
            cells.isEmpty() ? defaultCells(operation, table.get()) : cells,
            weight));
  }

  /** Such a table is often a variant's misspelling of another. */
  void warnOfUnusedRowkeys() {
    for (Value table : tablesBlock.entries()) {
      if (!written.contains(table.name()) && table.get("rowkey").isPresent()) {
        table.warn("no workload writes to this table");
      }
    }
  }

  private Optional<KeyTemplate> template(Value rowkey) {
    return rowkey.isPresent()
        ? KeyText.parse(rowkey, text -> KeyTemplate.parse(text, fields))
        : Optional.empty();
  }

  private static KeyTemplate defaultRowkey(Value operation) {
    operation.note("no rowkey is given, so the run assumes 32 random hex digits");
    return KeyTemplate.parse(DEFAULT_ROWKEY, Map.of());
  }

  private static List<Write.Cells> defaultCells(Value operation, TableSpec table) {
    operation.note(
        "no cells are given, so the run assumes one of " + DEFAULT_CELL_SIZE + "B in each family");
    return table.families().stream()
        .map(f -> new Write.Cells(f.name(), 1, DEFAULT_CELL_SIZE))
        .toList();
  }

  private static Write.Cells cells(Value block, Optional<TableSpec> table) {
    if (block.name().matches("count|size") && !block.isMap()) {
      block.error("belongs under a family's name, as in cells: {cf: {count: 4, size: 200B}}");
      return new Write.Cells(block.name(), 1, 0);
    }
    block.allow("count", "size");
    int count = block.get("count").as(Quantity.count(1, 1_000_000)).orElse(1);
    long size = block.require("size", "200B").as(Quantity.size(0, 1L << 30)).orElse(0L);
    table.ifPresent(spec -> check(block, size, spec));
    return new Write.Cells(block.name(), count, size);
  }

  private static void check(Value block, long size, TableSpec table) {
    List<String> families = table.families().stream().map(FamilySpec::name).toList();
    if (!families.contains(block.name())) {
      block.error(
          "table " + table.name() + " has no such family" + Spelling.hint(block.name(), families));
    }
    for (Setting<Long> limit : List.of(RpcSettings.CLIENT_MAX_CELL, RpcSettings.SERVER_MAX_CELL)) {
      long bytes = table.settings().get(limit);
      if (bytes > 0 && size >= bytes) {
        block
            .get("size")
            .error(
                "HBase refuses a cell that, with its key, exceeds "
                    + limit
                    + " ("
                    + table.settings().print(limit)
                    + ")");
        return;
      }
    }
  }
}
