package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import regionsim.scenarios.tree.Problems;

/** The rows of a file that cannot be read. None is left out unless the scenario says so. */
final class MalformedRows {
  private static final int LISTED = 10;

  private final CsvFile file;
  private final boolean skip;
  private final List<Remark> first = new ArrayList<>();
  private long count;

  MalformedRows(CsvFile file, Format format) {
    this.file = file;
    skip = format.skipMalformed();
  }

  /** Reads the rows from a line on. The reader throws IllegalArgumentException at a bad one. */
  void readFrom(long line, Consumer<CsvFile.Row> reader) {
    file.forEachFrom(
        line,
        row -> {
          try {
            reader.accept(row);
          } catch (IllegalArgumentException e) {
            add(row, String.valueOf(e.getMessage()));
          } catch (AmbiguityException e) {
            throw file.fault(row.line(), String.valueOf(e.getMessage()));
          }
        });
    if (!skip) {
      refuse();
    }
  }

  private void add(CsvFile.Row row, String cause) {
    // An open quote swallows the rows after it, which could not even be counted.
    if (row.cells().stream().anyMatch(cell -> cell.lines().count() > 1)) {
      throw file.fault(row.line(), "a quote is not closed on this line; close or remove it");
    }
    if (++count <= LISTED) {
      first.add(file.remark(row.line(), cause));
    }
    if (count == LISTED && !skip) {
      refuse();
    }
  }

  private void refuse() {
    Problems problems = new Problems();
    for (Remark row : first) {
      String mend =
          row.equals(first.get(first.size() - 1)) ? " (malformed: skip leaves out such rows)" : "";
      problems.error(row.place(), row.text() + mend);
    }
    problems.throwIfAny();
  }

  List<Remark> remarks() {
    List<Remark> remarks = new ArrayList<>();
    first.forEach(row -> remarks.add(new Remark(row.place(), "row left out: " + row.text())));
    if (count > LISTED) {
      remarks.add(file.remark(0, count + " malformed rows are left out in all"));
    }
    return remarks;
  }
}
