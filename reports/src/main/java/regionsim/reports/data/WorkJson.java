package regionsim.reports.data;

import java.io.IOException;
import regionsim.result.FlushCause;
import regionsim.result.Summary;
import regionsim.studies.text.Words;

/** The keys of summary.json on what HBase did. */
final class WorkJson {
  private WorkJson() {}

  static void fields(
      Summary.Flushes flushes,
      Summary.Compactions compactions,
      Summary.Splits splits,
      long moves,
      Summary.Stalls stalls,
      Json json)
      throws IOException {
    json.object("flushes")
        .count("count", flushes.count())
        .number("bytes", Cells.whole(flushes.bytes()))
        .object("by_cause");
    for (FlushCause cause : FlushCause.values()) {
      json.count(Words.of(cause), flushes.byCause().getOrDefault(cause, 0L));
    }
    json.end().end();
    json.object("compactions")
        .count("count", compactions.count())
        .count("major", compactions.major())
        .number("bytes_read", Cells.whole(compactions.bytesRead()))
        .number("bytes_written", Cells.whole(compactions.bytesWritten()))
        .end();
    json.object("splits")
        .count("count", splits.count())
        .number("first_s", Cells.decimal(splits.first().orElse(Double.NaN), 3))
        .end();
    json.count("moves", moves);
    json.object("stalls")
        .count("count", stalls.count())
        .number("seconds", Cells.decimal(stalls.seconds(), 3))
        .number("first_s", Cells.decimal(stalls.first().orElse(Double.NaN), 3))
        .end();
  }
}
