package regionsim.cluster;

import java.util.HashMap;
import java.util.Map;
import regionsim.client.Callers;
import regionsim.keys.KeySource;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenario.Write;
import regionsim.sizes.PutSize;

/** One operation of one workload: a flow of like puts into a table. */
final class Source {
  /** Its place among all the run's sources. */
  final int index;

  final Callers callers;
  final Write put;
  final KeySource keys;
  final double rowLength;
  final double heap;
  final double wal;
  final double cpu;

  /** The median time of one put on an idle server. A handler is busy for about as long. */
  final double service;

  private final Map<String, PutSize> byFamily = new HashMap<>();

  Source(Context context, int index, Callers callers, Write put, TableSpec table) {
    this.index = index;
    this.callers = callers;
    this.put = put;
    Scenario scenario = context.scenario();
    keys =
        put.rowkey()
            .source(
                callers.curve(), scenario.start().toInstant().toEpochMilli(), scenario.duration());
    rowLength = keys.meanLength();
    PutSize total = PutSize.NONE;
    for (Write.Cells cells : put.cells()) {
      FamilySpec family =
          table.families().stream()
              .filter(spec -> spec.name().equals(cells.family()))
              .findFirst()
              .orElseThrow();
      PutSize size = PutSize.of(cells, rowLength, scenario.cluster().heap(), family.settings());
      byFamily.put(cells.family(), size);
      total = total.plus(size);
    }
    Hardware hardware = context.hardware();
    heap = total.heap();
    wal = total.wal(put.table());
    cpu = hardware.cpuPerRequest() + total.cells() * hardware.cpuPerCell();
    service = hardware.put() + total.cells() * hardware.cpuPerCell() + wal / hardware.disk();
  }

  PutSize sizeIn(String family) {
    return byFamily.getOrDefault(family, PutSize.NONE);
  }

  /** Puts sent each second at present. */
  double rate() {
    return callers.issued().rate() * put.weight();
  }

  /** The ordinal of the workload's next request. */
  double ordinal() {
    return callers.issued().value();
  }

  /** Whether both draw their rows from one set, so that each overwrites the other. */
  boolean sharesRowsWith(Source other) {
    return index == other.index || (!keys.moves() && put.rowkey().equals(other.put.rowkey()));
  }
}
