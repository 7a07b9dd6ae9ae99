package regionsim.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import regionsim.client.Callers;
import regionsim.keys.Field;
import regionsim.keys.KeyPart;
import regionsim.keys.KeyScheme;
import regionsim.keys.KeySource;
import regionsim.observe.RequestOutcomes;
import regionsim.scenario.Hardware;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Write;
import regionsim.settings.Settings;
import regionsim.sizes.PutSize;

/** One operation of one workload: a flow of like requests to a table. */
final class Source {
  /** The share of a put's time that is taken to be the WAL's sync. */
  private static final double SYNC_SHARE = 0.5;

  /** Its place among all the run's sources. */
  final int index;

  final Callers callers;
  final RequestOutcomes outcomes;
  final String table;

  /** The share of its workload's requests that perform it. */
  final double weight;

  /** For a read, the rowkey and keys of the rows that it reads. */
  final KeyScheme rowkey;

  final KeySource keys;
  final double rowLength;

  /** Null for a read. */
  final Write.@Nullable Kind kind;

  /** Whether its writes go to the WAL. */
  final boolean logged;

  /** The sum over its families. */
  final PutSize size;

  /** A read's work is known only from its regions' files; this is its first guess. */
  final Work work;

  private final Map<String, PutSize> byFamily = new HashMap<>();

  Source(Context context, int index, Callers callers, RequestOutcomes outcomes, Write write) {
    this.index = index;
    this.callers = callers;
    this.outcomes = outcomes;
    table = write.table();
    weight = write.weight();
    rowkey = write.rowkey();
    kind = write.kind();
    Scenario scenario = context.scenario();
    keys = rowkey.source(callers.curve(), scenario.startMillis(), scenario.duration());
    rowLength = keys.meanLength();
    PutSize total = PutSize.NONE;
    for (Write.Cells cells : write.cells()) {
      Settings settings = scenario.table(table).family(cells.family()).settings();
      PutSize inFamily = PutSize.of(kind, cells, rowLength, scenario.cluster().heap(), settings);
      byFamily.put(cells.family(), inFamily);
      total = total.plus(inFamily);
    }
    size = total;
    logged = write.durability() != Write.Durability.SKIP_WAL;
    Hardware hardware = context.hardware();
    double roundTrip =
        switch (write.durability()) {
          case SKIP_WAL, ASYNC_WAL -> hardware.put() * (1 - SYNC_SHARE);
          case SYNC_WAL -> hardware.put();
          case FSYNC_WAL -> hardware.put() + 1 / hardware.iops();
        };
    work =
        new Work(
            1,
            1,
            roundTrip,
            roundTrip >= hardware.put(),
            total.cells() * hardware.cpuPerCell(),
            logged ? total.wal(table) : 0,
            0,
            0);
  }

  /** A read of the rows that {@code writer} writes. */
  Source(int index, Callers callers, RequestOutcomes outcomes, Read read, Source writer) {
    this.index = index;
    this.callers = callers;
    this.outcomes = outcomes;
    table = read.table();
    weight = read.weight();
    rowkey = writer.rowkey;
    kind = null;
    keys = writer.keys;
    rowLength = writer.rowLength;
    size = PutSize.NONE;
    logged = false;
    work = new Work(1, 1, writer.work.roundTrip(), false, 0, 0, 0, 0);
  }

  boolean isRead() {
    return kind == null;
  }

  boolean usesMemStore() {
    return kind != null && kind != Write.Kind.BULK_LOAD;
  }

  boolean isDelete() {
    return kind == Write.Kind.DELETE;
  }

  PutSize sizeIn(String family) {
    return byFamily.getOrDefault(family, PutSize.NONE);
  }

  /** Requests sent each second at present. */
  double rate() {
    return callers.issued().rate() * weight;
  }

  /** The ordinal of the workload's next request. */
  double ordinal() {
    return callers.issued().value();
  }

  /** Whether both draw their rows at random from one set, so that each overwrites the other. */
  boolean drawsRowsWith(Source other, Scenario scenario) {
    return index == other.index
        || (rowkey.equals(other.rowkey) && !keys.moves() && !countsRows(scenario));
  }

  /** Whether both count through the same rows, so that the one behind overwrites the other. */
  boolean countsRowsWith(Source other, Scenario scenario) {
    return index != other.index
        && rowkey.equals(other.rowkey)
        && weight == 1
        && other.weight == 1
        && countsRows(scenario);
  }

  private boolean countsRows(Scenario scenario) {
    return parts(scenario).stream().anyMatch(part -> !part.isLiteral() && part.injective())
        && rowkeySources(scenario).stream()
            .allMatch(name -> rowkey.fields().get(name) instanceof Field.Sequence);
  }

  private List<KeyPart> parts(Scenario scenario) {
    return rowkey.parts(callers.curve(), scenario.startMillis(), scenario.duration());
  }

  /** The fields, salts and time that its rowkey is made of. */
  List<String> rowkeySources(Scenario scenario) {
    return parts(scenario).stream().flatMap(part -> part.sources().stream()).distinct().toList();
  }
}
