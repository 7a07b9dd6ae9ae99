package regionsim.imports;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import regionsim.imports.jmx.TableLoad;
import regionsim.imports.shell.Status.Region;
import regionsim.imports.yaml.Yaml;
import regionsim.keys.RowKey;
import regionsim.sizes.CellSize;

/**
 * Writes the operations that two dumps show for one table.
 *
 * @param scale the whole table's load over that of the dumped servers
 */
record DumpedOperations(TableDraft table, TableLoad load, double scale) {
  private static final int MAX_BATCH = 100_000;

  private static final double FEW_ROWS = 3;

  /** The length of the hashed id that follows a guessed rowkey's prefix. */
  private static final int ID_LENGTH = 16;

  Yaml put() {
    return batched(operation("put", load.puts()).put("cells", cells()), load.putsPerCall());
  }

  /** The table's other writes, by the suffix of their workload's name. */
  Map<String, Yaml> otherWrites() {
    Map<String, Yaml> writes = new LinkedHashMap<>();
    if (load.deletes() > 0) {
      writes.put(
          "_delete",
          batched(operation("delete", load.deletes()), load.deletesPerCall())
              .guess("these delete no row that exists; 'follows' says which they do"));
    }
    if (load.increments() > 0) {
      writes.put(
          "_increment",
          operation("increment", load.increments())
              .guess("each goes to a new row, and appends count as increments"));
    }
    return writes;
  }

  /** Likewise. A scan starts at a key of the template. */
  Map<String, Yaml> reads(Yaml rowkey) {
    Map<String, Yaml> reads = new LinkedHashMap<>();
    if (load.gets() > 0) {
      reads.put("_get", operation("get", load.gets()).guess("every row is as likely to be read"));
    }
    if (load.scans() > 0) {
      reads.put(
          "_scan",
          operation("scan", load.scans())
              .put("limit", Math.round(load.rowsPerScan()))
              .put("rowkey", rowkey)
              .guess(
                  "each call of a scanner is taken as a scan from a random key"
                      + (load.rowsPerScan() < FEW_ROWS
                          ? ", and older versions do not count its rows"
                          : "")));
    }
    return reads;
  }

  private Yaml operation(String kind, double rate) {
    Yaml perSecond = Yaml.word(Yaml.number(rate * scale) + "/s");
    if (!load.complete()) {
      perSecond.guess(
          "regions split or moved between the dumps, and took some of the count with them");
    } else if (scale > 1.001) {
      perSecond.guess("scaled up from the regions of the servers with two dumps");
    }
    return Yaml.map(kind, table.name()).put("rate", perSecond).from(table.schema.place);
  }

  /**
   * A client's batch reaches each region as one call. This is the batch that gives the counted rows
   * in a call, if its rows fall on the regions at random.
   */
  private Yaml batched(Yaml write, double perCall) {
    double total = table.regions.stream().mapToDouble(Region::writes).sum();
    if (total == 0 || perCall < 1.02) {
      return write;
    }
    double[] shares =
        table.regions.stream().mapToDouble(r -> (double) r.writes() / total).toArray();
    double batch = perCall;
    // Each step gives a larger batch, and less so than the step before.
    for (int step = 0; step < 1000 && batch < MAX_BATCH; step++) {
      double size = batch;
      batch = perCall * Arrays.stream(shares).map(p -> 1 - Math.pow(1 - p, size)).sum();
    }
    return batch < 1.5 ? write : write.put("batch", Math.min(MAX_BATCH, Math.round(batch)));
  }

  /** The dumps give the bytes of whole cells, so the values make up for the guessed rowkey. */
  private Yaml cells() {
    if (load.putBytes().isEmpty()) {
      return WorkloadDraft.guessedCells(table);
    }
    Set<String> families = table.families();
    Yaml cells = Yaml.map();
    double bytes = load.putBytes().getAsDouble() / families.size();
    for (String family : families) {
      double empty = CellSize.data(keyLength(), family.length(), "q0".length(), 0);
      double wanted = load.cellsPerPut().orElse(1) / families.size();
      long count = Math.max(1, Math.min(Math.round(wanted), (long) (bytes / (empty + 1))));
      Yaml each = count > 1 ? Yaml.map("count", count) : Yaml.map();
      long value = Math.max(1, Math.round(bytes / (double) count - empty));
      cells.put(family, each.put("size", value + "B"));
    }
    cells.comment(Math.round(load.putBytes().getAsDouble()) + " bytes a row, with keys");
    if (!load.ownSize()) {
      return cells.guess(
          "this version counts flushes by server, so they were shared out by the tables' growth");
    }
    if (load.cellsPerPut().isEmpty()) {
      return cells.guess(
          "the table did not flush between the dumps, so they do not count its cells");
    }
    return families.size() > 1 || !load.ownCells()
        ? cells.guess("the dumps count cells only over all tables and families")
        : cells;
  }

  private double keyLength() {
    List<RowKey> starts = table.regions.stream().map(Region::start).toList();
    double bytes = 0;
    double writes = 0;
    for (int i = 0; i < starts.size(); i++) {
      double weight = 1 + (double) table.regions.get(i).writes();
      bytes += weight * Prefixes.of(starts, i).map(RowKey::length).orElse(0);
      writes += weight;
    }
    return ID_LENGTH + bytes / writes;
  }
}
