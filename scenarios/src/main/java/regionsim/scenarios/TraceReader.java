package regionsim.scenarios;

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

/** Reads a workload that replays a trace, and the trace itself. */
final class TraceReader {
  final YamlValue block;
  final Optional<String> table;
  private final Playback playback;
  private final double load;
  private final boolean sameRows;
  private final YamlValue rowkey;
  private final Optional<Reading> reading;

  private record Reading(Path file, Trace trace, String rowkey, List<String> columns) {}

  /** {@code load} is the scenario's factor on every rate. */
  TraceReader(Path scenario, YamlValue block, YamlValue tables, double load) {
    this.block = block;
    this.load = load;
    Names.checkPrintable(block);
    playback =
        new Playback(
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
        tables.keys().size() == 1 && !block.get("table").isPresent()
            ? tables.keys().stream().findFirst()
            : Playback.choice(block.require("table", "orders"), "table", tables.keys());
    sameRows =
        Playback.choice(block.get("keys"), "choice", List.of("new", "same"))
            .filter("same"::equals)
            .isPresent();
    rowkey =
        block.get("rowkey").isPresent() || table.isEmpty()
            ? block.get("rowkey")
            : tables.get(table.get()).get("rowkey");
    TraceFile.Query query =
        new TraceFile.Query(
            playback.format,
            naming(block.get("columns")),
            operations(block.get("operations")),
            where(block.get("where")));
    reading =
        block
            .get("trace")
            .readFile(scenario, file -> read(file, query))
            .flatMap(Function.identity());
    reading.ifPresent(read -> playback.report(read.trace.remarks()));
  }

  static boolean isTrace(YamlValue workload) {
    return workload.get("trace").isPresent();
  }

  private Optional<Reading> read(Path path, TraceFile.Query query) {
    TraceFile file = new TraceFile(path, query);
    Optional<String> text =
        rowkey.isPresent() ? KeyText.parse(rowkey, typed -> typed) : Optional.of(TraceRowkey.PLAIN);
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
    columns.allow(TraceColumns.ROLES.toArray(String[]::new));
    Map<String, String> byRole = new TreeMap<>();
    columns.entries().stream()
        .filter(role -> TraceColumns.ROLES.contains(role.name()))
        .forEach(
            role -> role.parse(String::strip).ifPresent(name -> byRole.put(role.name(), name)));
    return new TraceColumns.Naming(List.of(), byRole);
  }

  private static Map<String, Verb> operations(YamlValue block) {
    Map<String, Verb> verbs = new HashMap<>();
    for (YamlValue word : block.entries()) {
      word.oneOf("operation", Stream.of(Verb.values()).map(Verb::word).toList())
          .ifPresent(
              verb ->
                  verbs.put(
                      word.name().toLowerCase(Locale.ROOT),
                      Verb.valueOf(verb.toUpperCase(Locale.ROOT))));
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
    return playback.repeat;
  }

  boolean usesRowkeyOf(String name) {
    return table.equals(Optional.of(name)) && !block.get("rowkey").isPresent();
  }

  Rate rate(TracedFlow flow, double duration) {
    return playback.rate(flow.curve(playback.repeat), duration);
  }

  Optional<TraceKeys> keys(TracedFlow flow, long startMillis) {
    Reading read = reading.orElseThrow();
    TraceKeys.Replay replay =
        new TraceKeys.Replay(
            String.valueOf(read.file.getFileName()),
            flow.requests(),
            playback.repeat,
            playback.scale * load,
            sameRows,
            startMillis);
    return underRowkey(() -> flow.keys(read.rowkey, read.columns, replay));
  }
}
