package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import regionsim.result.Event;
import regionsim.studies.text.Words;

/** Writes events.csv, a batch at a time. */
public final class EventsCsv implements Closeable {
  private final CsvWriter csv;

  /** Millions of events name the same few servers, tables and regions. */
  private final Map<Object, String> texts = new HashMap<>();

  public EventsCsv(OutputStream out) {
    csv =
        Csv.open(
            out,
            "time_s,kind,server,table,region,family,cause,duration_s,files_in,bytes_in,bytes_out");
    for (Event.Kind kind : Event.Kind.values()) {
      texts.put(kind, Words.of(kind));
    }
  }

  public void append(List<Event> events) {
    for (Event event : events) {
      csv.writeRecord(
          Cells.decimal(event.time(), 3),
          text(event.kind()),
          text(event.server()),
          text(event.table()),
          text(event.region()),
          text(event.family()),
          text(event.cause()),
          Cells.decimal(event.duration(), 3),
          Cells.whole(event.filesIn()),
          Cells.whole(event.bytesIn()),
          Cells.whole(event.bytesOut()));
    }
  }

  @Override
  public void close() throws IOException {
    csv.close();
  }

  private String text(Object value) {
    return texts.computeIfAbsent(value, Cells::text);
  }
}
