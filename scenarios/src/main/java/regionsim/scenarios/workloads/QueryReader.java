package regionsim.scenarios.workloads;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import regionsim.keys.Field;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeyTemplate;
import regionsim.keys.TraceKeys;
import regionsim.scenario.Read;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;
import regionsim.spelling.Spelling;

/** Reads gets and scans. */
final class QueryReader {

  private static final Quantity<Long> COUNT = Quantity.longCount(1, Long.MAX_VALUE);
  private static final Quantity<Double> AGE = Quantity.time(0.001, Times.MAX);

  private final WriteReader writer;

  private final Set<String> names = new HashSet<>(OperationBlock.WRITES);

  QueryReader(WriteReader writer) {
    this.writer = writer;
  }

  /** The reads among each workload's operations. */
  List<List<Read>> read(List<List<OperationBlock>> workloads) {
    List<List<OperationBlock>> queries =
        workloads.stream().map(all -> all.stream().filter(o -> !o.isWrite()).toList()).toList();
    queries.forEach(some -> some.forEach(query -> claim(query.block().get("name"))));
    return queries.stream()
        .map(some -> some.stream().flatMap(query -> read(query).stream()).toList())
        .toList();
  }

  private Optional<Read> read(OperationBlock query) {
    YamlValue block = query.block();
    Optional<TableSpec> table = query.table(writer.tables);
    if (table.isEmpty()) {
      return Optional.empty();
    }
    List<KeyScheme> written = writer.rowkeysOf(table.get().name());
    if (written.isEmpty()) {
      YamlValue name = block.get(query.kind());
      name.error(
          "no put, increment or bulk load writes to this table, so it has no rows to read; add one");
      return Optional.empty();
    }
    Map<String, Field> fields = new LinkedHashMap<>();
    written.stream()
        .filter(KeyTemplate.class::isInstance)
        .forEach(rowkey -> fields.putAll(rowkey.fields()));
    fields.putAll(writer.fieldsOf(block));
    Optional<KeyScheme> own =
        WriteReader.template(block.get("rowkey"), fields).map(KeyScheme.class::cast);
    List<KeyScheme> rowkeys = own.map(List::of).orElse(written);
    if (rowkeys.stream().allMatch(TraceKeys.class::isInstance)
        && (block.has("fields") || block.has("by") || block.has("range"))) {
      block.error(
          "a trace writes this table, and its rows have no fields to ask by; drop 'by', 'range' and 'fields', or give the read a rowkey");
    }
    boolean get = query.kind().equals("get");
    boolean knowsKey = get && !block.has("by");
    Set<String> named = new TreeSet<>();
    rowkeys.forEach(rowkey -> named.addAll(rowkey.fields().keySet()));
    List<String> by =
        knowsKey ? withTime(named) : block.get("by").someOf("field", withTime(fields.keySet()));
    named.addAll(by);
    WriteReader.requireNamed(block, named);
    Map<String, Field> drawn = new TreeMap<>(fields);
    drawn.keySet().retainAll(block.get("fields").entries().stream().map(YamlValue::name).toList());
    double all = Double.POSITIVE_INFINITY;
    Read read =
        new Read(
            name(query, table.get().name()),
            get ? Read.Kind.GET : Read.Kind.SCAN,
            table.get().name(),
            query.families(table.get()),
            by,
            range(block.get("range"), by, fields),
            block.get("last").as(AGE).orElse(all),
            get ? 1 : block.get("limit").as(COUNT).map(Long::doubleValue).orElse(all),
            query.weight(),
            knowsKey,
            drawn,
            own);
    return Optional.of(read).filter(r -> r.weight() > 0);
  }

  private static List<String> withTime(Collection<String> fields) {
    return Stream.concat(fields.stream(), Stream.of(Read.TIME)).toList();
  }

  private static Optional<Read.Range> range(
      YamlValue range, List<String> by, Map<String, Field> fields) {
    if (!range.isPresent()) {
      return Optional.empty();
    }
    if (range.keys().size() != 1) {
      range.error("expected one field and how many of its values, such as {id: 1000}");
      return Optional.empty();
    }
    YamlValue values = range.entries().get(0);
    String name = values.name();
    Field field = fields.get(name);
    if (name.equals(Read.TIME)) {
      values.error("ask for a range of time with 'last', as in last: 1h");
    } else if (field == null) {
      values.error("there is no such field" + Spelling.hint(name, fields.keySet()));
    } else if (!field.isNumeric()) {
      values.error("a range needs a field of numbers");
    } else if (by.contains(name)) {
      values.error("'by' already fixes this field to one value; drop it from one of the two");
    } else {
      return values
          .parse(text -> COUNT.parse(text.strip()))
          .map(count -> new Read.Range(name, count.doubleValue()));
    }
    return Optional.empty();
  }

  private void claim(YamlValue name) {
    if (name.parseIfPresent(NameRules::printable).filter(n -> !names.add(n)).isPresent()) {
      name.error("results already have an operation of this name; choose another");
    }
  }

  private String name(OperationBlock query, String table) {
    YamlValue given = query.block().get("name");
    if (given.isPresent()) {
      return given.parse(NameRules::printable).orElse("");
    }
    String ofKind = query.workload() + "-" + query.kind();
    List<String> plain = List.of(query.alone() ? query.workload() : ofKind, ofKind);
    for (String name : plain) {
      if (names.add(name)) {
        return name;
      }
    }
    return unusedName(ofKind + "-" + table);
  }

  String unusedName(String wanted) {
    String name = wanted;
    for (int n = 2; !names.add(name); n++) {
      name = wanted + "-" + n;
    }
    return name;
  }
}
