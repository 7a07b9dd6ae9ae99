package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import regionsim.result.Cause;
import regionsim.result.Timeline;

/** Writes timeline.csv. */
public final class TimelineCsv {
  private static final String HEADER =
      "time_s,offered,done,p50_ms,p99_ms,max_ms,memstore_bytes,store_files,regions,"
          + "failed,lowest_done_per_s,spike,store_bytes,peak_server_memstore_bytes,"
          + "peak_region_memstore_bytes,peak_store_files,peak_compaction_queue,peak_disk_busy";

  private TimelineCsv() {}

  public static void write(Timeline timeline, OutputStream out) throws IOException {
    WholePuts offered = new WholePuts();
    WholePuts done = new WholePuts();
    WholePuts failed = new WholePuts();
    try (CsvWriter csv = Csv.open(out, HEADER)) {
      for (Timeline.Row row : timeline.rows()) {
        Cause spike = row.latency().spike();
        csv.writeRecord(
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
            spike == null ? "" : Cells.name(spike),
            Cells.whole(row.sizes().storeBytes()),
            Cells.whole(row.peaks().serverMemStore()),
            Cells.whole(row.peaks().regionMemStore()),
            Cells.whole(row.peaks().storeFiles()),
            Cells.whole(row.peaks().compactionQueue()),
            Cells.decimal(row.peaks().diskBusy(), 4));
      }
    }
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
