package regionsim.scenarios.workloads;

import java.nio.file.Path;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import regionsim.scenario.Rate;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Workload;
import regionsim.scenarios.replay.RateFile;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Times;
import regionsim.settings.Choice;

/** Reads the replayed files. They come first, as they may say when a run starts and ends. */
public final class Replays {
  private final Map<String, Function<Double, Rate.Plain>> rates = new HashMap<>();
  private final List<TraceReader> traces = new ArrayList<>();
  private Optional<OffsetDateTime> start = Optional.empty();
  private double length;
  private boolean any;

  public Replays(Path scenario, YamlValue root) {
    YamlValue workloads = root.get("workloads");
    for (String name : workloads.keys()) {
      YamlValue workload = workloads.get(name);
      if (TraceReader.isTrace(workload)) {
        any = true;
        double load = new LoadFactor(root.get("load")).factor();
        TraceReader reader = new TraceReader(scenario, workload, root.get("tables"), load);
        traces.add(reader);
        reader
            .trace()
            .ifPresent(trace -> add(workload, trace.start(), trace.length() * reader.repeat()));
      } else if (workload.get("rate").has("csv") || workload.get("rate").has("prometheus")) {
        any = true;
        readRate(scenario, workload);
      }
    }
  }

  private void readRate(Path scenario, YamlValue workload) {
    YamlValue block = workload.get("rate");
    String key = block.has("csv") ? "csv" : "prometheus";
    ReplayOptions options = new ReplayOptions(block, key, "series", "decimal", "counter");
    List<YamlValue> names = block.get("series").oneOrMore();
    RateFile.Query query =
        new RateFile.Query(
            options.format,
            names.stream().flatMap(name -> name.parse(String::strip).stream()).toList(),
            block
                .get("decimal")
                .optionalOneOf("decimal mark", List.of(".", ","))
                .map(mark -> mark.charAt(0)),
            block.get("counter").as(Choice.BOOLEAN));
    rates.put(workload.name(), duration -> Rate.constant(0));
    block
        .get(key)
        .readFile(scenario, file -> RateFile.read(file, query))
        .ifPresent(
            reading -> {
              options.report(reading.remarks());
              add(block, reading.start(), reading.curve().length() * options.repeat);
              rates.put(workload.name(), duration -> options.rate(reading.curve(), duration));
            });
  }

  private void add(YamlValue block, Optional<OffsetDateTime> begins, double lasts) {
    if (start.isPresent()
        && begins.isPresent()
        && Duration.between(start.get(), begins.get()).abs().toMinutes() > 0) {
      block.note(
          "its file begins at %s and an earlier one at %s; both are played from time zero"
              .formatted(begins.get(), start.get()));
    }
    if (lasts > Times.MAX) {
      block.error(
          "lasts longer than the limit of 100y; check its times and 'time_unit', or repeat it less often");
    }
    start = start.or(() -> begins);
    length = Math.max(length, lasts);
  }

  /** The start that the scenario gives, or else that of the first file with dates. */
  public OffsetDateTime start(YamlValue given) {
    return start.filter(recorded -> !given.isPresent()).orElseGet(() -> Times.start(given));
  }

  /** The duration that the scenario gives, or else that of the longest replay. */
  public double duration(YamlValue root) {
    YamlValue given = any ? root.get("duration") : root.require("duration", "1d");
    boolean derived = !given.isPresent() && length > 0;
    return given
        .as(Times.LENGTH)
        .orElse(derived ? Math.max(1, Math.min(Times.MAX, length)) : Times.MAX);
  }

  Optional<Rate.Plain> rateOf(YamlValue workload, double duration) {
    return Optional.ofNullable(rates.get(workload.name())).map(rate -> rate.apply(duration));
  }

  /** A trace of reads alone comes last, as it needs to know whether anything writes its rows. */
  List<Workload> traced(
      WriteReader writer, QueryReader queries, OffsetDateTime clock, double duration) {
    List<Workload> workloads = new ArrayList<>();
    List<TraceReader> readers = new ArrayList<>(traces);
    readers.sort(
        Comparator.comparing(
            reader -> reader.trace().filter(t -> t.flows().get(0).verb().isRead()).isPresent()));
    for (TraceReader reader : readers) {
      Optional<TableSpec> table = reader.table.map(writer.tables::get);
      if (table.isPresent() && reader.trace().isPresent()) {
        TraceWorkloads flows =
            new TraceWorkloads(reader, reader.trace().get(), table.get(), writer);
        workloads.addAll(flows.read(clock.toInstant().toEpochMilli(), duration, queries));
      }
    }
    return workloads;
  }

  /** Whether a trace takes the table's rowkey, whose fields are then that trace's columns. */
  boolean usesRowkeyOf(String table) {
    return traces.stream().anyMatch(trace -> trace.usesRowkeyOf(table));
  }
}
