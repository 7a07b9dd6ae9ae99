package regionsim.scenarios.workloads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import regionsim.keys.Field;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.TableSpec;
import regionsim.scenario.ValueSize;
import regionsim.scenario.Write;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Choice;
import regionsim.settings.Quantity;
import regionsim.settings.RpcSettings;
import regionsim.settings.Setting;
import regionsim.settings.WalSettings;
import regionsim.spelling.Spelling;

/** Reads puts, deletes, increments and bulk loads: their tables, rowkeys and cells. */
public final class WriteReader {
  /** The default keys spread evenly and hardly ever repeat. */
  private static final String DEFAULT_ROWKEY = "{random(1000000000000000)|md5}";

  static final long DEFAULT_CELL_SIZE = 100;

  private static final Choice<Write.Durability> DURABILITY =
      Choice.among(Write.Durability.values(), Write.Durability::name);

  private final YamlValue tablesBlock;
  final Map<String, TableSpec> tables;
  final Map<String, Field> fields;
  private final Function<YamlValue, Map<String, Field>> fieldReader;
  private final Set<String> written = new HashSet<>();
  private final Map<String, List<KeyScheme>> rowkeys = new HashMap<>();
  private boolean assumesRowkey;

  public WriteReader(
      YamlValue tablesBlock,
      Map<String, TableSpec> tables,
      Map<String, Field> fields,
      Function<YamlValue, Map<String, Field>> fieldReader,
      Replays replays) {
    this.fieldReader = fieldReader;
    this.tablesBlock = tablesBlock;
    this.tables = tables;
    this.fields = fields;
    // A table's rowkey and durability are checked even if no workload uses them.
    for (YamlValue table : tablesBlock.entries()) {
      if (!replays.usesRowkeyOf(table.name())) {
        template(table.get("rowkey"), fields);
      }
      table.get("durability").as(DURABILITY);
    }
  }

  private boolean forcesSync(String table) {
    TableSpec spec = tables.get(table);
    return spec != null && spec.settings().get(WalSettings.HSYNC);
  }

  /** The writes among a workload's operations. */
  List<Write> read(List<OperationBlock> operations) {
    return operations.stream()
        .filter(OperationBlock::isWrite)
        .flatMap(o -> read(o, Optional.empty(), o.weight()).stream())
        .toList();
  }

  /** A write to a share of the rows that another writes. */
  Optional<Write> following(OperationBlock operation, Write leader, double share) {
    return read(
        operation, Optional.of(leader.rowkey()), operation.weight() * share * leader.weight());
  }

  private Optional<Write> read(
      OperationBlock operation, Optional<KeyScheme> followed, double weight) {
    YamlValue block = operation.block();
    Write.Kind kind = Write.Kind.valueOf(operation.kind().toUpperCase(Locale.ROOT));
    Optional<TableSpec> table = operation.table(tables);
    Map<String, Field> drawn = fieldsOf(block);
    Optional<KeyScheme> own = followed.or(() -> template(block.get("rowkey"), drawn));
    List<Write.Cells> cells =
        block.get("cells").entries().stream().map(family -> cells(family, kind, table)).toList();
    if (table.isEmpty()) {
      return Optional.empty();
    }
    String name = table.get().name();
    written.add(name);
    KeyScheme rowkey =
        own.or(() -> template(tablesBlock.get(name).get("rowkey"), drawn))
            .orElseGet(() -> defaultRowkey(block));
    requireNamed(block, rowkey.fields().keySet());
    if (cells.isEmpty()) {
      cells = defaultCells(operation, kind, table.get());
    }
    if (weight == 0) {
      return Optional.empty();
    }
    return Optional.of(write(kind, name, rowkey, cells, weight, block));
  }

  /** Notes that the table is written, and takes the durability from the block or the table. */
  Write write(
      Write.Kind kind,
      String name,
      KeyScheme rowkey,
      List<Write.Cells> cells,
      double weight,
      YamlValue block) {
    written.add(name);
    if (kind != Write.Kind.DELETE) {
      rowkeys.computeIfAbsent(name, unused -> new ArrayList<>()).add(rowkey);
    }
    Write.Durability durability =
        block
            .get("durability")
            .as(DURABILITY)
            .or(() -> tablesBlock.get(name).get("durability").as(DURABILITY))
            .orElse(forcesSync(name) ? Write.Durability.FSYNC_WAL : Write.Durability.SYNC_WAL);
    return new Write(kind, name, rowkey, cells, weight, durability);
  }

  /** The rowkeys of the table's puts, increments and bulk loads among those read so far. */
  List<KeyScheme> rowkeysOf(String table) {
    return rowkeys.getOrDefault(table, List.of());
  }

  public boolean assumesRowkey() {
    return assumesRowkey;
  }

  public void checkExistingData() {
    for (YamlValue table : tablesBlock.entries()) {
      YamlValue existing = table.get("existing");
      if (existing.isMap() && !rowkeys.containsKey(table.name())) {
        existing.error(
            "needs a put, increment or bulk_load on this table to say what its rows are like; its rate may be 0");
      }
    }
  }

  /** A table that has a rowkey but no writes is often a variant's misspelling of another. */
  public void warnOfUnusedRowkeys() {
    for (YamlValue table : tablesBlock.entries()) {
      if (!written.contains(table.name()) && table.has("rowkey")) {
        table.warn("no workload writes to this table");
      }
    }
  }

  /** The scenario's fields, with those that an operation defines for itself in their place. */
  Map<String, Field> fieldsOf(YamlValue operation) {
    Map<String, Field> all = new LinkedHashMap<>(fields);
    all.putAll(fieldReader.apply(operation.get("fields")));
    return all;
  }

  /** An operation's own field that its rowkey lacks would change nothing, so it is a mistake. */
  static void requireNamed(YamlValue operation, Set<String> named) {
    for (YamlValue field : operation.get("fields").entries()) {
      if (!named.contains(field.name())) {
        field.error("the rowkey has no such field" + Spelling.hint(field.name(), named));
      }
    }
  }

  static Optional<KeyTemplate> template(YamlValue rowkey, Map<String, Field> fields) {
    return rowkey.isPresent()
        ? rowkey.parseBytes(text -> KeyTemplate.parse(text, fields))
        : Optional.empty();
  }

  private KeyTemplate defaultRowkey(YamlValue operation) {
    assumesRowkey = true;
    operation.note("no rowkey is given, so the run assumes 32 random hex digits");
    return KeyTemplate.parse(DEFAULT_ROWKEY, Map.of());
  }

  private static List<Write.Cells> defaultCells(
      OperationBlock operation, Write.Kind kind, TableSpec table) {
    if (kind == Write.Kind.INCREMENT) {
      return table.families().stream()
          .limit(1)
          .map(family -> new Write.Cells(family.name(), 1, Long.BYTES))
          .toList();
    }
    if (kind != Write.Kind.DELETE) {
      String assumed = "one of " + DEFAULT_CELL_SIZE + "B in each family";
      operation.block().note("no cells are given, so the run assumes " + assumed);
    }
    long size = kind == Write.Kind.DELETE ? 0 : DEFAULT_CELL_SIZE;
    return operation.families(table).stream().map(f -> new Write.Cells(f, 1, size)).toList();
  }

  private static Write.Cells cells(YamlValue block, Write.Kind kind, Optional<TableSpec> table) {
    if (block.name().matches("count|size") && !block.isMap()) {
      block.error("belongs under a family's name, as in cells: {cf: {count: 4, size: 200B}}");
      return new Write.Cells(block.name(), 1, 0);
    }
    block.allow("count", "size");
    int count = block.get("count").as(Quantity.count(1, 1_000_000)).orElse(1);
    boolean counter = kind == Write.Kind.INCREMENT;
    if (counter) {
      block.get("size").refuse("a counter always has 8 bytes; give only the count");
    }
    ValueSize size =
        counter
            ? new ValueSize.Fixed(Long.BYTES)
            : SizeReader.read(block.require("size", "200B")).orElse(new ValueSize.Fixed(0));
    table.ifPresent(spec -> check(block, size, spec));
    return new Write.Cells(block.name(), count, size);
  }

  private static void check(YamlValue block, ValueSize size, TableSpec table) {
    List<String> families = table.families().stream().map(FamilySpec::name).toList();
    if (!families.contains(block.name())) {
      block.error(
          "table " + table.name() + " has no such family" + Spelling.hint(block.name(), families));
    }
    checkSize(block.get("size"), size, table);
  }

  static void checkSize(YamlValue given, ValueSize size, TableSpec table) {
    for (Setting<Long> limit : List.of(RpcSettings.CLIENT_MAX_CELL, RpcSettings.SERVER_MAX_CELL)) {
      long bytes = table.settings().get(limit);
      if (bytes > 0 && size.largest() >= bytes) {
        String advice =
            size instanceof ValueSize.LogNormal ? "; end the tail with a lower 'max'" : "";
        given.error(
            "HBase refuses a cell that, with its key, exceeds %s (%s)%s"
                .formatted(limit, table.settings().print(limit), advice));
        return;
      }
    }
  }
}
