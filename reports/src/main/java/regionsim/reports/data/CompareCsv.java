package regionsim.reports.data;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import regionsim.studies.compare.ComparisonRow;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.Section;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Words;

/** Writes compare.csv: a line for each design, and a column for each row of the table. */
public final class CompareCsv {
  private CompareCsv() {}

  public static void write(DesignComparison comparison, OutputStream out) throws IOException {
    List<String> header = new ArrayList<>(List.of("design", "wins", "verdict"));
    for (Section section : comparison.sections()) {
      String prefix = section.operation().map(id -> Cells.text(id.name()) + ".").orElse("");
      section.kinds().ifPresent(kinds -> header.add(prefix + kinds.column()));
      section.rows().forEach(row -> header.add(prefix + row.measure().column()));
    }
    header.add("objectives_met");
    try (CsvWriter csv = Csv.open(out, header)) {
      for (int i = 0; i < comparison.designs().size(); i++) {
        csv.writeRecord(line(comparison, i));
      }
    }
  }

  private static List<String> line(DesignComparison comparison, int index) {
    Design design = comparison.designs().get(index);
    List<String> cells = new ArrayList<>();
    cells.add(Cells.text(design.name()));
    cells.add(Boolean.toString(comparison.decision().winners().contains(design)));
    cells.add(Words.of(RunVerdict.of(design.runs())));
    for (Section section : comparison.sections()) {
      section
          .kinds()
          .map(kinds -> kinds.cells().get(index))
          .ifPresent(kind -> cells.add(kind.map(each -> Words.of(each.value())).orElse("")));
      section.rows().forEach(row -> cells.add(cell(row, index)));
    }
    cells.add(objectivesMet(design.runs()));
    return cells;
  }

  /** The cell is empty if the scenario has no objectives. */
  static String objectivesMet(SeedResults runs) {
    return runs.scores().isEmpty() ? "" : Boolean.toString(runs.allMet());
  }

  static String cell(ComparisonRow row, int design) {
    return Cells.of(row.measure().unit(), row.values().get(design));
  }
}
