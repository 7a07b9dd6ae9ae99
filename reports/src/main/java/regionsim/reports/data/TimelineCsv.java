package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import regionsim.result.Cause;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.studies.text.Words;

/** Writes timeline.csv. */
public final class TimelineCsv {
  private static final String HEADER =
      "time_s,offered,done,p50_ms,p99_ms,max_ms,memstore_bytes,store_files,regions,"
          + "failed,lowest_done_per_s,spike,store_bytes,peak_server_memstore_bytes,"
          + "peak_region_memstore_bytes,peak_store_files,peak_compaction_queue,peak_disk_busy,"
          + "peak_disk_bytes,servers";

  private TimelineCsv() {}

  public static void write(Result result, OutputStream out) throws IOException {
    // With only one operation, the first columns already give its latency.
    List<Operation> operations = result.operations().size() > 1 ? result.operations() : List.of();
    List<String> header = new ArrayList<>(List.of(HEADER.split(",", -1)));
    for (Operation operation : operations) {
      Stream.of(".p50_ms", ".p99_ms", ".max_ms", ".spike")
          .forEach(figure -> header.add(Cells.text(operation.name()) + figure));
    }

    WholePuts offered = new WholePuts();
    WholePuts done = new WholePuts();
    WholePuts failed = new WholePuts();
    try (CsvWriter csv = Csv.open(out, header)) {
      for (int i = 0; i < result.timeline().rows().size(); i++) {
        Timeline.Row row = result.timeline().rows().get(i);
        List<String> cells = new ArrayList<>();
        Collections.addAll(
            cells,
            Cells.seconds(row.time()),
            offered.add(row.load().offered()),
            done.add(row.load().done()),
            Cells.millis(row.latency().p50()),
            Cells.millis(row.latency().p99()),
            Cells.millis(row.latency().max()),
            Cells.whole(row.sizes().memStore()),
            Cells.whole((double) row.sizes().storeFiles()),
            Cells.whole(row.sizes().regions()),
            failed.add(row.load().failed()),
            Cells.decimal(row.load().lowestDoneRate(), 3),
            spike(row.latency()),
            Cells.whole(row.sizes().storeBytes()),
            Cells.whole(row.peaks().serverMemStore()),
            Cells.whole(row.peaks().regionMemStore()),
            Cells.whole(row.peaks().storeFiles()),
            Cells.whole(row.peaks().compactionQueue()),
            Cells.decimal(row.peaks().diskBusy(), 4),
            Cells.whole(row.sizes().diskSpace()),
            Cells.whole(row.sizes().servers()));
        for (Operation operation : operations) {
          Timeline.Latency latency = operation.rows().get(i);
          Collections.addAll(
              cells,
              Cells.millis(latency.p50()),
              Cells.millis(latency.p99()),
              Cells.millis(latency.max()),
              spike(latency));
        }
        csv.writeRecord(cells);
      }
    }
  }

  private static String spike(Timeline.Latency latency) {
    Cause cause = latency.spike();
    return cause == null ? "" : Words.of(cause);
  }

  /** Rounds the running total, so that a column adds up even at a fraction of a put a row. */
  private static final class WholePuts {
    private double total;

    String add(double puts) {
      long before = Math.round(total);
      total += puts;
      return Long.toString(Math.round(total) - before);
    }
  }
}
