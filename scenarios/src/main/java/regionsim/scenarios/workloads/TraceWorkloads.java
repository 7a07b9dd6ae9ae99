package regionsim.scenarios.workloads;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.keys.TraceKeys;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Rate;
import regionsim.scenario.Read;
import regionsim.scenario.TableSpec;
import regionsim.scenario.ValueSize;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.replay.Trace;
import regionsim.scenarios.replay.TracedFlow;
import regionsim.scenarios.replay.Verb;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;
import regionsim.settings.SplitSettings;

/** Makes a workload of each flow of a trace, so that the mix of operations can change over time. */
final class TraceWorkloads {
  private static final long DEFAULT_SCAN_ROWS = 100;
  private static final int FEWEST_KEYS_IN_REGION = 10;

  private final TraceReader reader;
  private final YamlValue block;
  private final Trace trace;
  private final TableSpec table;
  private final WriteReader writer;
  private final List<String> families;

  TraceWorkloads(TraceReader reader, Trace trace, TableSpec table, WriteReader writer) {
    this.reader = reader;
    this.trace = trace;
    this.table = table;
    this.writer = writer;
    block = reader.block;
    List<String> all = table.families().stream().map(FamilySpec::name).toList();
    families = block.get("family").optionalOneOf("family", all).map(List::of).orElse(all);
  }

  List<Workload> read(long startMillis, double duration, QueryReader queries) {
    List<Workload> workloads = new ArrayList<>();
    for (TracedFlow flow : trace.flows()) {
      Optional<TraceKeys> keys = reader.keys(flow, startMillis);
      if (keys.isEmpty()) {
        return List.of();
      }
      Verb verb = flow.verb();
      if (verb.isRead() && writer.rowkeysOf(table.name()).isEmpty()) {
        // Reads and existing data need a write to say what the rows are like.
        Write put = write(Write.Kind.PUT, keys.get(), givenSize());
        workloads.add(workload(verb, List.of(put), List.of(), Rate.constant(0)));
      }
      Rate rate = reader.rate(flow, duration);
      if (verb.isRead()) {
        Read read = read(flow, keys.get(), queries.unusedName(block.name() + "-" + verb.word()));
        workloads.add(workload(verb, List.of(), List.of(read), rate));
      } else {
        Write write = write(Write.Kind.valueOf(verb.name()), keys.get(), size(flow));
        workloads.add(workload(verb, List.of(write), List.of(), rate));
      }
    }
    return workloads;
  }

  private Workload workload(Verb verb, List<Write> writes, List<Read> reads, Rate rate) {
    return new Workload(
        block.name(),
        writes,
        reads,
        rate,
        new Workload.Pace.Due(),
        block.get("threads").as(WorkloadReader.COUNT).orElse(0),
        block.get("clients").as(WorkloadReader.COUNT).orElse(1),
        verb == Verb.SCAN ? 1 : block.get("batch").as(WorkloadReader.COUNT).orElse(1),
        0);
  }

  private Write write(Write.Kind kind, TraceKeys keys, ValueSize size) {
    List<String> written = kind == Write.Kind.DELETE ? families : families.subList(0, 1);
    WriteReader.checkSize(block.get("trace"), size, table);
    if (keys.rowsPerSample() * size.mean()
        > (double) table.settings().get(SplitSettings.MAX_FILE_SIZE) / FEWEST_KEYS_IN_REGION) {
      block.note(
          "the trace has too few keys for so much data, so regions split late or unevenly; replay a longer one");
    }
    List<Write.Cells> cells = written.stream().map(name -> new Write.Cells(name, 1, size)).toList();
    return writer.write(kind, table.name(), keys, cells, 1, block);
  }

  private ValueSize size(TracedFlow flow) {
    if (flow.verb() == Verb.APPEND) {
      block.note(
          "an append counts as a read and a write of the appended bytes; that its value grows is not modelled");
    }
    return switch (flow.verb()) {
      case DELETE -> new ValueSize.Fixed(0);
      case INCREMENT -> new ValueSize.Fixed(Long.BYTES);
      default -> trace.hasSizes() && !block.has("size") ? flow.size() : givenSize();
    };
  }

  private ValueSize givenSize() {
    if (!block.has("size")) {
      block.note(
          "the trace gives no sizes of written values, so the run assumes "
              + WriteReader.DEFAULT_CELL_SIZE
              + "B; set 'size'");
      return new ValueSize.Fixed(WriteReader.DEFAULT_CELL_SIZE);
    }
    return SizeReader.read(block.get("size")).orElse(new ValueSize.Fixed(0));
  }

  private Read read(TracedFlow flow, TraceKeys keys, String name) {
    boolean get = flow.verb() == Verb.GET;
    return new Read(
        name,
        get ? Read.Kind.GET : Read.Kind.SCAN,
        table.name(),
        families,
        List.copyOf(keys.fields().keySet()),
        Optional.empty(),
        Double.POSITIVE_INFINITY,
        get ? 1 : scanRows(flow),
        1,
        get,
        Map.of(),
        Optional.of(keys));
  }

  private double scanRows(TracedFlow flow) {
    double traced = flow.size().mean();
    if (traced == 0 && !block.has("limit")) {
      block.note(
          "the trace has no column 'rows', so the run assumes scans of "
              + DEFAULT_SCAN_ROWS
              + "; set 'limit'");
    }
    return block
        .get("limit")
        .as(Quantity.longCount(1, Long.MAX_VALUE))
        .map(Long::doubleValue)
        .orElse(traced == 0 ? DEFAULT_SCAN_ROWS : Math.max(1, traced));
  }
}
