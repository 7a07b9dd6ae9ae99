package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import regionsim.result.FinalRegion;

/** Writes regions.csv. */
public final class RegionsCsv {
  private RegionsCsv() {}

  public static void write(List<FinalRegion> regions, OutputStream out) throws IOException {
    try (CsvWriter csv = Csv.open(out, "table,start_key,server,files,bytes,puts,end_key")) {
      for (FinalRegion region : regions) {
        csv.writeRecord(
            Cells.text(region.table()),
            Cells.text(region.range().start()),
            region.server(),
            Cells.whole(region.files()),
            Cells.whole(region.bytes()),
            Cells.whole(region.puts()),
            Cells.text(region.range().end()));
      }
    }
  }
}
