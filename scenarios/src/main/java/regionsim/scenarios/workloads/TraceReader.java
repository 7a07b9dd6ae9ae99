package regionsim.scenarios.workloads;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import regionsim.keys.TraceKeys;
import regionsim.keys.TraceRowkey;
import regionsim.scenario.Rate;
import regionsim.scenarios.replay.Trace;
import regionsim.scenarios.replay.TraceColumns;
import regionsim.scenarios.replay.TraceFile;
import regionsim.scenarios.replay.TracedFlow;
import regionsim.scenarios.replay.Verb;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;

/** Reads a workload that replays a trace, and the trace itself. */
final class TraceReader {
  final YamlValue block;
  final Optional<String> table;
  private final ReplayOptions options;
  private final double load;
  private final boolean sameRows;
  private final YamlValue rowkey;
  private final Optional<Reading> reading;

  private record Reading(Path file, Trace trace, String rowkey, List<String> columns) {}

  /** {@code load} is the scenario's factor on every rate. */
  TraceReader(Path scenario, YamlValue block, YamlValue tables, double load) {
    this.block = block;
    this.load = load;
    NameRules.checkPrintable(block);
    options =
        new ReplayOptions(
            block,
            "trace",
            "table",
            "columns",
            "operations",
            "where",
            "rowkey",
            "keys",
            "family",
            "size",
            "limit",
            "durability",
            "threads",
            "clients",
            "batch");
    table =
        tables.keys().size() == 1 && !block.has("table")
            ? tables.keys().stream().findFirst()
            : block.require("table", "orders").optionalOneOf("table", tables.keys());
    sameRows =
        block
            .get("keys")
            .optionalOneOf("choice", List.of("new", "same"))
            .filter("same"::equals)
            .isPresent();
    rowkey =
        block.has("rowkey") || table.isEmpty()
            ? block.get("rowkey")
            : tables.get(table.get()).get("rowkey");
    TraceFile.Query query =
        new TraceFile.Query(
            options.format,
            naming(block.get("columns")),
            operations(block.get("operations")),
            where(block.get("where")));
    reading =
        block
            .get("trace")
            .readFile(scenario, file -> read(file, query))
            .flatMap(Function.identity());
    reading.ifPresent(read -> options.report(read.trace.remarks()));
  }

  static boolean isTrace(YamlValue workload) {
    return workload.has("trace");
  }

  private Optional<Reading> read(Path path, TraceFile.Query query) {
    TraceFile file = new TraceFile(path, query);
    Optional<String> text =
        rowkey.isPresent() ? rowkey.parseBytes(typed -> typed) : Optional.of(TraceRowkey.PLAIN);
    return text.flatMap(
        typed ->
            underRowkey(() -> file.rowkey(typed))
                .map(parsed -> new Reading(path, file.read(parsed), typed, parsed.columns())));
  }

  private <T> Optional<T> underRowkey(Supplier<T> step) {
    try {
      return Optional.of(step.get());
    } catch (IllegalArgumentException e) {
      rowkey.error(
          e.getMessage()
              + ". A trace's rowkey is made of its columns; rowkey: \"{key}\" keeps its keys");
      return Optional.empty();
    }
  }

  private static TraceColumns.Naming naming(YamlValue columns) {
    if (!columns.isMap()) {
      return new TraceColumns.Naming(
          columns.items().stream().map(name -> name.parse(String::strip).orElse("")).toList(),
          Map.of());
    }
    columns.allow(TraceColumns.ROLES);
    Map<String, String> byRole = new TreeMap<>();
    for (String role : TraceColumns.ROLES) {
      if (columns.keys().contains(role)) {
        columns.get(role).parse(String::strip).ifPresent(name -> byRole.put(role, name));
      }
    }
    return new TraceColumns.Naming(List.of(), byRole);
  }

  private static Map<String, Verb> operations(YamlValue block) {
    Map<String, Verb> verbs = new HashMap<>();
    for (YamlValue word : block.entries()) {
      word.oneOf("operation", Stream.of(Verb.values()).map(Verb::word).toList())
          .map(verb -> Verb.valueOf(verb.toUpperCase(Locale.ROOT)))
          .ifPresent(verb -> verbs.put(word.name().toLowerCase(Locale.ROOT), verb));
    }
    return verbs;
  }

  private static Map<String, String> where(YamlValue block) {
    Map<String, String> values = new TreeMap<>();
    block
        .entries()
        .forEach(column -> values.put(column.name(), column.parse(String::strip).orElse("")));
    return values;
  }

  Optional<Trace> trace() {
    return reading.map(Reading::trace);
  }

  int repeat() {
    return options.repeat;
  }

  boolean usesRowkeyOf(String name) {
    return table.equals(Optional.of(name)) && !block.has("rowkey");
  }

  Rate rate(TracedFlow flow, double duration) {
    return options.rate(flow.curve(options.repeat), duration);
  }

  Optional<TraceKeys> keys(TracedFlow flow, long startMillis) {
    Reading read = reading.orElseThrow();
    TraceKeys.Replay replay =
        new TraceKeys.Replay(
            String.valueOf(read.file.getFileName()),
            flow.requests(),
            options.repeat,
            options.scale * load,
            sameRows,
            startMillis,
            flow.bursts());
    if (block.has("threads") && !flow.bursts().isEmpty()) {
      block
          .get("threads")
          .note(
              "these callers send each second's "
                  + flow.verb().word()
                  + "s evenly; leave out threads to replay the trace's bursts within a second");
    }
    return underRowkey(() -> flow.keys(read.rowkey, read.columns, replay));
  }
}
