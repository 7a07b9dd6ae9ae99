package regionsim.scenarios;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import regionsim.keys.RowKey;
import regionsim.scenarios.replay.CsvFile;
import regionsim.scenarios.replay.CsvFile.Row;
import regionsim.scenarios.replay.Format;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.LineReader;
import regionsim.scenarios.tree.YamlValue;
import regionsim.spelling.Spelling;

/** Reads sample values from a user's file: one a line, or a column of a CSV file. */
final class SampleFile {
  private static final int MAX_MEGABYTES = 128;

  private static final int MAX_VALUES = 2_000_000;

  /** The heap for a String and its slots in the lists that hold it, without its characters. */
  private static final int BYTES_PER_VALUE = 50;

  private final Path file;

  private final List<String> values = new ArrayList<>();

  private long room;

  private SampleFile(Path file, long room) {
    this.room = room;
    this.file = file;
  }

  /** A scenario's samples share a part of the heap, of which {@code room} bytes are left. */
  static Optional<List<String>> read(YamlValue name, YamlValue options, Path scenario, long room) {
    char separator = Format.readSeparator(options.get("separator")).orElse(',');
    Optional<String> column = options.get("column").parseIfPresent(String::strip);
    return name.readFile(scenario, file -> new SampleFile(file, room).read(column, separator));
  }

  static long bytesOf(String value) {
    return BYTES_PER_VALUE + (long) value.length();
  }

  private List<String> read(Optional<String> column, char separator) {
    InputFile.checkSize(file, file.toFile().length(), MAX_MEGABYTES);
    if (column.isPresent()) {
      readColumn(new CsvFile(file, Optional.of(separator), /* strict= */ true), column.get());
    } else {
      InputFile.stream(file, text -> readLines(new LineReader(text)));
    }
    if (values.isEmpty()) {
      throw fault(0, "has no values");
    }
    return values;
  }

  private List<String> readLines(LineReader lines) throws IOException {
    if (file.toString().matches("(?is).*\\.[ct]sv(\\.gz)?")) {
      throw fault(0, "is a table; add 'column' with a name from its header");
    }
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (line.length() >= LineReader.LONGEST) {
        throw fault(0, "has a line over the limit of 1MB; give one value on each");
      }
      add(line, lines.getLineNumber());
    }
    return values;
  }

  private void readColumn(CsvFile table, String name) {
    Row header = table.head.get(0);
    int width = header.cells().size();
    int column = indexOf(name, header.cells(), header.line());
    table.forEachFrom(
        header.line() + 1,
        row -> {
          if (row.cells().size() != width || row.cells().equals(header.cells())) {
            throw fault(
                row.line(),
                "is not a row of the header's " + width + " columns; mend or remove it");
          }
          add(row.cell(column), row.line());
        });
  }

  private int indexOf(String name, List<String> names, long line) {
    if (!names.contains(name)) {
      String hint =
          Spelling.question(name, names)
              .filter(close -> names.size() > 1 && !close.contains("''"))
              .orElse(
                  "; the first line must be the header, and has "
                      + names
                      + ". If commas do not part it, add separator: ';' or separator: tab");
      throw fault(line, "there is no column '" + name + "'" + hint);
    }
    if (names.indexOf(name) != names.lastIndexOf(name)) {
      throw fault(line, "two columns are named '" + name + "'; rename one");
    }
    return names.indexOf(name);
  }

  private void add(String typed, long line) {
    String value = StringUtils.strip(typed, " \t\u00A0\u3000");
    if (value.isEmpty()) {
      return;
    }
    if (value.indexOf('\0') >= 0 || value.indexOf('\n') >= 0) {
      throw fault(
          line,
          "a value holds a zero byte or a line break; write \\x00 or \\x0A, and close every quote");
    }
    try {
      CsvFile.checkNotRounded(value);
      if (value.contains("\\x")) {
        RowKey.parse(value);
      }
    } catch (IllegalArgumentException e) {
      throw fault(line, String.valueOf(e.getMessage()));
    }
    if (values.size() == MAX_VALUES) {
      throw fault(0, "has more than the limit of 2,000,000 values; take a random part of them");
    }
    room -= bytesOf(value);
    if (room < 0) {
      throw fault(
          0,
          "the samples are over the limit of Java's "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB heap; take a random part of them, or give it more with REGIONSIM_OPTS=-Xmx8g");
    }
    values.add(value);
  }

  private BadInputException fault(long line, String text) {
    return new BadInputException(new FilePosition(file, line), text);
  }
}
