package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import regionsim.imports.history.HardwareFit;
import regionsim.imports.history.History;
import regionsim.imports.history.History.OpenRegion;
import regionsim.imports.history.HistorySeries;
import regionsim.imports.history.HistoryTotals;
import regionsim.reports.findings.LoggedStallText;
import regionsim.reports.findings.RunFindingText;
import regionsim.result.Event;

/** A history's data files. They have a run's keys and columns, less those that logs cannot fill. */
public final class HistoryFiles {
  private static final int KEY_LENGTH = 200;

  private HistoryFiles() {}

  public static void timeline(History history, OutputStream out) throws IOException {
    HistorySeries series = new HistorySeries(history);
    List<double[]> columns =
        List.of(
            series.regions(),
            series.peakMemStore(),
            series.peakStoreFiles(),
            series.written(Event.Kind.FLUSH),
            series.written(Event.Kind.MINOR_COMPACTION, Event.Kind.MAJOR_COMPACTION));
    try (CsvWriter csv =
        Csv.open(
            out,
            "time_s,regions,peak_region_memstore_bytes,peak_store_files,flushed_bytes,compacted_bytes")) {
      for (int i = 0; i < columns.get(0).length; i++) {
        List<String> cells = new ArrayList<>(List.of(Cells.seconds(i * series.step())));
        for (double[] column : columns) {
          cells.add(Cells.whole(column[i]));
        }
        csv.writeRecord(cells);
      }
    }
  }

  public static void regions(History history, OutputStream out) throws IOException {
    try (CsvWriter csv = Csv.open(out, "table,start_key,server,files,bytes,encoded_name")) {
      for (OpenRegion region : history.regions()) {
        csv.writeRecord(
            Cells.text(region.table()),
            Cells.text(region.start()),
            Cells.text(region.server()),
            Cells.whole(region.files()),
            Cells.whole(region.bytes()),
            region.encodedName());
      }
    }
  }

  public static void summary(History history, HistoryTotals totals, OutputStream out)
      throws IOException {
    try (Json json = new Json(out)) {
      WorkJson.fields(
          totals.flushes(),
          totals.compactions(),
          totals.splits(),
          history.all(Event.Kind.MOVE).size(),
          totals.stalls(),
          json);
      json.count("regions", history.regions().size())
          .number("store_files", total(history, OpenRegion::files))
          .number("store_bytes", total(history, OpenRegion::bytes))
          .number("write_amplification", Cells.decimal(totals.writeAmplification(), 4))
          .count("merges", history.all(Event.Kind.MERGE).size());
      json.array("stall_chains");
      for (LoggedStallText stall : LoggedStallText.of(history, totals, KEY_LENGTH)) {
        json.element()
            .text("cause", stall.label())
            .text("at", stall.clock())
            .text("place", stall.place())
            .text("story", stall.chain().text())
            .end();
      }
      json.end();
      SummaryJson.findings(RunFindingText.of(history, totals), json);
      waits("slow_syncs", history.latencies().slowSyncs(), json);
      waits("jvm_pauses", history.latencies().pauses(), json);
      HardwareFit fit = history.hardware();
      json.object("hardware");
      estimate("flush_bytes_per_s", fit.flush(), 0, json);
      estimate("compaction_bytes_per_s", fit.compaction(), 0, json);
      estimate("file_commit_s", fit.fileCommit(), 4, json);
      estimate("region_close_s", fit.regionClose(), 4, json);
      estimate("region_open_s", fit.regionOpen(), 4, json);
      json.end()
          .text("start", DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(history.start()))
          .number("duration_s", Cells.seconds(history.duration()))
          .number("step_s", Cells.seconds(new HistorySeries(history).step()))
          .count("events", history.events().size())
          .texts("server_names", history.servers())
          .count("unreadable_lines", history.unreadable())
          .texts("notes", history.notes());
    }
  }

  /** The sum over the regions, which is empty unless the logs give the figure for every one. */
  private static String total(History history, ToDoubleFunction<OpenRegion> figure) {
    var all = history.regions().stream().mapToDouble(figure).summaryStatistics();
    return all.getCount() > 0 && all.getMin() >= 0 ? Cells.whole(all.getSum()) : "";
  }

  private static void waits(String name, History.Waits waits, Json json) throws IOException {
    double longest =
        waits.lengths().stream().mapToDouble(History.Reading::value).max().orElse(Double.NaN);
    json.object(name)
        .count("count", waits.count())
        .number("longest_s", Cells.decimal(longest, 3))
        .end();
  }

  private static void estimate(String name, HardwareFit.Estimate estimate, int places, Json json)
      throws IOException {
    json.object(name)
        .number("value", Cells.decimal(estimate.value().orElse(Double.NaN), places))
        .count("samples", estimate.samples())
        .end();
  }
}
