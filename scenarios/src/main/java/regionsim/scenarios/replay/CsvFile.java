package regionsim.scenarios.replay;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.InputFile;

/** Reads a CSV file of any length as a stream, and works out its separator if none is given. */
public final class CsvFile {
  private static final int HEAD_CHARS = 1 << 18;
  private static final int HEAD_ROWS = 1000;
  private static final int MAX_ROW_CHARS = 1 << 20;

  /** A comma comes late, since decimal commas part a row as evenly as its semicolons do. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

  /** Excel's way to name the separator. */
  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?[,;\t]*\\R");

  private static final String BLANKS = " \t\u00A0\u202F\u3000\uFEFF";

  final Path path;
  final char separator;

  /** The first rows that are not empty. */
  public final List<Row> head;

  private final boolean declared;
  private final boolean strict;

  /** One row, with the blanks around its cells removed. */
  public record Row(long line, List<String> cells) {
    /** A cell's text, which is empty beyond the row's end. */
    public String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  /**
   * Reads the start of the file.
   *
   * @param given the separator; empty to work it out from the rows
   * @param strict whether text after a closing quote is an error
   */
  public CsvFile(Path path, Optional<Character> given, boolean strict) {
    this.path = path;
    this.strict = strict;
    String text = InputFile.stream(path, CsvFile::start);
    if (text.indexOf('\0') >= 0) {
      throw fault(0, "is not text; save it as CSV in UTF-8");
    }
    Matcher declaration = DECLARED.matcher(text);
    declared = declaration.lookingAt();
    separator = given.orElseGet(() -> declared ? declaration.group(1).charAt(0) : likeliest(text));
    if (separator == '"' || text.stripLeading().matches("(?s)(\\{\\s*\"|\\[\\s*\\{|<).*")) {
      throw fault(0, "is not a table; export it as CSV");
    }
    head = rows(text, separator);
    if (head.isEmpty()) {
      throw fault(0, "is empty");
    }
  }

  /** The start of the text, cut after its last whole line if it has one. */
  private static String start(Reader reader) throws IOException {
    CharBuffer buffer = CharBuffer.allocate(HEAD_CHARS);
    boolean ended = false;
    while (buffer.hasRemaining() && !ended) {
      ended = reader.read(buffer) < 0;
    }
    String text = buffer.flip().toString();
    int end = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
    return ended || end < 0 ? text : text.substring(0, end + 1);
  }

  /**
   * Picks the separator that splits most rows into cells with a time among them. Of equals, it
   * takes the one that gives more columns.
   */
  private char likeliest(String text) {
    char best = ',';
    double highest = 0;
    for (char candidate : SEPARATORS) {
      List<Row> rows = text.indexOf(candidate) < 0 ? List.of() : rows(text, candidate);
      long parted = rows.stream().filter(row -> row.cells.size() > 1 && startsWell(row)).count();
      int narrowest =
          rows.stream().mapToInt(row -> row.cells.size()).filter(n -> n > 1).min().orElse(1);
      double score = (double) parted + (1 - 1.0 / narrowest);
      if (score > highest) {
        best = candidate;
        highest = score;
      }
    }
    return best;
  }

  /** Whether the row has a time, and its first cell is not left holding another separator. */
  private static boolean startsWell(Row row) {
    return row.cells.stream().limit(1).anyMatch(cell -> !StringUtils.containsAny(cell, "\t;"))
        && row.cells.stream().anyMatch(Timestamps::couldBe);
  }

  private List<Row> rows(String text, char between) {
    List<Row> rows = new ArrayList<>();
    parse(new StringReader(text), between, rows::add);
    return List.copyOf(rows.subList(0, Math.min(HEAD_ROWS, rows.size())));
  }

  /** Hands over every row that is not empty, from the given line on. */
  public void forEachFrom(long line, Consumer<Row> action) {
    Consumer<Row> fromLine =
        row -> {
          if (row.line >= line) {
            action.accept(row);
          }
        };
    InputFile.stream(path, reader -> parse(reader, separator, fromLine));
  }

  /** Returns the last line on which a row starts. */
  private long parse(Reader text, char between, Consumer<Row> action) {
    long line = 0;
    Iterator<CsvRecord> records =
        CsvReader.builder()
            .fieldSeparator(between)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .allowExtraCharsAfterClosingQuote(!strict)
            .maxBufferSize(MAX_ROW_CHARS)
            .ofCsvRecord(text)
            .iterator();
    try {
      while (records.hasNext()) {
        CsvRecord record = records.next();
        line = record.getStartingLineNumber();
        String[] cells = new String[record.getFieldCount()];
        boolean filled = false;
        for (int i = 0; i < cells.length; i++) {
          cells[i] = tidied(record.getField(i));
          filled |= !cells[i].isEmpty();
        }
        if (filled && !(declared && line == 1)) {
          action.accept(new Row(line, Arrays.asList(cells)));
        }
      }
    } catch (CsvParseException e) {
      throw fault(
          line + 1,
          "a row is over the limit of 1MB or 16,384 columns, or has a quote that is never closed");
    }
    return line;
  }

  /** A blank before a quote hides that quote from the parser. */
  private static String tidied(String cell) {
    String stripped = StringUtils.strip(cell, BLANKS);
    return stripped.length() == cell.length() ? cell : StringUtils.unwrap(stripped, '"');
  }

  /** A column's name in the form in which it is looked for, and named in a rowkey. */
  static String plain(String name) {
    String words = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_");
    return StringUtils.strip(words, "_");
  }

  /** Refuses a long id that a spreadsheet has saved as a number, without its last digits. */
  public static void checkNotRounded(String cell) {
    if (cell.contains("E+") && cell.matches("\\d[.,]\\d+E\\+\\d+")) {
      throw new IllegalArgumentException(
          "a spreadsheet has rounded '" + cell + "'; export the column as text");
    }
  }

  Remark remark(long line, String text) {
    return new Remark(new FilePosition(path, line), text);
  }

  BadInputException fault(long line, String text) {
    return new BadInputException(new FilePosition(path, line), text);
  }
}
