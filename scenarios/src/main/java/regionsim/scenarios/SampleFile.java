package regionsim.scenarios;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.YamlValue;
import regionsim.spelling.Spelling;

/** Reads a field's values from a user's file: one a line, or a column of a CSV file. */
final class SampleFile {
  private static final int MAX_MEGABYTES = 128;
  private static final int MAX_LINE = 1 << 20;
  private static final int MAX_VALUES = 2_000_000;

  /** What a spreadsheet makes of a long id, of which it has then lost the last digits. */
  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+E\\+\\d+");

  /** Of a String and its place in the lists that hold it. */
  private static final int BYTES_PER_VALUE = 50;

  private final Path file;
  private final char separator;
  private final List<String> values = new ArrayList<>();

  private long room;

  private SampleFile(Path file, char separator, long room) {
    this.room = room;
    this.separator = separator;
    this.file = file;
  }

  /** A scenario's samples share a part of the heap, of which this one may take so many bytes. */
  static Optional<List<String>> read(YamlValue field, Path scenario, long room) {
    YamlValue path = field.get("sample");
    YamlValue column = field.get("column");
    char separator = separator(field.get("separator")).orElse(',');
    Optional<String> name = column.isPresent() ? column.parse(String::strip) : Optional.empty();
    return path.readFile(
        scenario,
        file ->
            InputFile.stream(
                file,
                MAX_MEGABYTES,
                text -> new SampleFile(file, separator, room).read(text, name)));
  }

  static long bytesOf(String value) {
    return BYTES_PER_VALUE + (long) value.length();
  }

  static Optional<Character> separator(YamlValue separator) {
    return Playback.choice(separator, "separator", List.of(",", ";", "|", "tab", "space"))
        .map(text -> text.equals("tab") ? '\t' : text.equals("space") ? ' ' : text.charAt(0));
  }

  private List<String> read(Reader text, Optional<String> column) {
    if (column.isPresent()) {
      column(text, column.get());
    } else if (file.toString().matches("(?is).*\\.[ct]sv")) {
      throw fault(0, "is a table; add 'column' with a name from its header");
    } else {
      lines(text);
    }
    if (values.isEmpty()) {
      throw fault(0, "has no values");
    }
    return values;
  }

  /** Unlike BufferedReader, the CSV reader bounds a line. It is given marks that are never used. */
  private void lines(Reader text) {
    try {
      CsvReader.builder()
          .fieldSeparator('\uFFFE')
          .quoteCharacter('\uFFFF')
          .allowExtraFields(true)
          .allowMissingFields(true)
          .maxBufferSize(MAX_LINE)
          .ofCsvRecord(text)
          .forEach(line -> add(line.getField(0), (int) line.getStartingLineNumber()));
    } catch (CsvParseException e) {
      throw fault(0, "has a line over the limit of 1MB; give one value on each");
    }
  }

  private void column(Reader text, String name) {
    try {
      Iterator<CsvRecord> records =
          CsvReader.builder()
              .fieldSeparator(separator)
              .maxBufferSize(MAX_LINE)
              .allowExtraFields(true)
              .allowMissingFields(true)
              .ofCsvRecord(text)
              .iterator();
      if (!records.hasNext()) {
        return;
      }
      CsvRecord header = records.next();
      int index = indexOf(name, header);
      while (records.hasNext()) {
        CsvRecord record = records.next();
        int line = (int) record.getStartingLineNumber();
        if (record.getFieldCount() == header.getFieldCount()
            && !record.getFields().equals(header.getFields())) {
          add(record.getField(index), line);
        } else if (!String.join("", record.getFields()).isBlank()) {
          throw fault(
              line,
              "is not a row of the header's "
                  + header.getFieldCount()
                  + " columns; mend or remove it");
        }
      }
    } catch (CsvParseException e) {
      throw fault(0, "is not CSV, or has a quote that is never closed: " + e.getMessage());
    }
  }

  private int indexOf(String name, CsvRecord header) {
    List<String> names = header.getFields().stream().map(String::strip).toList();
    int line = (int) header.getStartingLineNumber();
    if (!names.contains(name)) {
      String hint =
          Spelling.question(name, names)
              .filter(close -> names.size() > 1)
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

  private void add(String typed, int line) {
    String value = StringUtils.strip(typed, " \t\u00A0\u3000");
    if (value.isEmpty()) {
      return;
    }
    if (value.indexOf('\0') >= 0 || value.indexOf('\n') >= 0) {
      throw fault(
          line,
          "a value holds a zero byte or a line break; write \\x00 or \\x0A, and close every quote");
    }
    if (value.contains("E+") && ROUNDED.matcher(value).matches()) {
      throw fault(line, "a spreadsheet has rounded '" + value + "'; export the column as text");
    }
    if (value.contains("\\x")) {
      try {
        RowKey.parse(value);
      } catch (IllegalArgumentException e) {
        throw fault(line, String.valueOf(e.getMessage()));
      }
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

  private BadInputException fault(int line, String text) {
    return new BadInputException(new FilePosition(file.toString(), line), text);
  }
}
