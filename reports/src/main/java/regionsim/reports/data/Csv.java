package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.OutputStream;
import java.util.List;

/** The dialect of every CSV file: UTF-8, commas, line feeds and a header. */
public final class Csv {
  private Csv() {}

  public static CsvWriter open(OutputStream out, String header) {
    return open(out, List.of(header.split(",", -1)));
  }

  static CsvWriter open(OutputStream out, List<String> header) {
    return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out).writeRecord(header);
  }
}
