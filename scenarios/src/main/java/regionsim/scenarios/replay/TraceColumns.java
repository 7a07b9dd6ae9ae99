package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import regionsim.keys.TraceRowkey;
import regionsim.scenarios.replay.CsvFile.Row;
import regionsim.spelling.Spelling;

/** Which columns of a trace hold what, and where its requests start. */
public final class TraceColumns {
  static final String TIME = "time";
  static final String OP = "op";
  static final String SIZE = "size";
  static final String KEY_SIZE = "key_size";
  static final String ROWS = "rows";

  /** The columns that have a meaning. */
  public static final List<String> ROLES = List.of(TIME, OP, TraceRowkey.KEY, SIZE, KEY_SIZE, ROWS);

  private static final String IN_BYTES = "(_(in_)?(b|bytes))?";

  /** The plainest names come first, as a file may have both {@code row} and {@code rowkey}. */
  private static final Map<String, List<String>> OTHER_NAMES =
      Map.of(
          TIME,
          List.of(
              "(\\w+_)?(time_?stamp|ts|date_?time|epoch)(_\\w+)?",
              "(?!(response|service|process\\w*|queue|exec\\w*|wait)_|(\\w+_)?date$)("
                  + Timestamps.NAMES
                  + ")",
              "(\\w+_)?date"),
          OP,
          List.of("operation|op_?type", "command|cmd|verb|method|action", "type"),
          TraceRowkey.KEY,
          List.of("row_?key|anonymized_key", "row"),
          SIZE,
          List.of(
              "val(ue)?_?(size|bytes|len|length)" + IN_BYTES,
              "size" + IN_BYTES + "|bytes",
              "length|len"),
          KEY_SIZE,
          List.of("key_?(size|bytes|len|length)" + IN_BYTES),
          ROWS,
          List.of("limit|scan_length"));

  /** The columns as a rowkey names them: by their role, or else by their own plain name. */
  final List<String> names;

  final String timeName;
  final List<String> header;

  /** The first requests of the file, of which there is at least one. */
  final List<Row> examples;

  final long firstLine;

  private final int time;
  private final int date;

  /**
   * How a scenario names the columns.
   *
   * @param inOrder all of them, for a file without a header
   * @param byRole the header's name for some roles
   */
  public record Naming(List<String> inOrder, Map<String, String> byRole) {}

  TraceColumns(CsvFile file, Naming naming) {
    Optional<Row> found =
        naming.inOrder.isEmpty() ? Optional.of(header(file, naming)) : Optional.empty();
    List<String> plain =
        found.map(Row::cells).orElse(naming.inOrder).stream().map(CsvFile::plain).toList();
    names = withRoles(plain, naming.byRole);
    long line = found.map(Row::line).orElse(0L);
    for (String role :
        Stream.concat(Stream.of(TIME, TraceRowkey.KEY), naming.byRole.keySet().stream()).toList()) {
      if (!names.contains(role)) {
        String wanted = naming.byRole.getOrDefault(role, role);
        throw file.fault(
            line,
            "there is no column '%s'%s. To name one, write columns: {%s: NAME}"
                .formatted(wanted, Spelling.hint(wanted, plain), role));
      }
    }
    time = names.indexOf(TIME);
    date = names.indexOf("date");
    timeName = plain.get(time);
    examples =
        file.head.stream()
            .filter(
                row ->
                    row.line() > line
                        && row.filled() > 1
                        && Timestamps.couldBe(time(fitted(row, file.separator))))
            .toList();
    if (examples.isEmpty()) {
      throw file.fault(
          0,
          "has no request with a time in column "
              + (time + 1)
              + ", such as 2026-03-09 19:00:00 or 1773082800");
    }
    // With the columns given, a row without any number above the requests is a title or a header.
    Optional<Row> above =
        found.or(
            () ->
                file.head.stream()
                    .takeWhile(
                        row ->
                            row.line() < examples.get(0).line()
                                && (row.filled() == 1
                                    || row.cells().stream()
                                        .noneMatch(cell -> cell.matches("\\d+"))))
                    .reduce((a, b) -> b));
    header = above.map(Row::cells).orElse(List.of());
    firstLine = above.map(row -> row.line() + 1).orElse(1L);
  }

  int indexOf(String name, CsvFile file) {
    int index = names.indexOf(CsvFile.plain(name));
    if (index < 0) {
      throw file.fault(0, "there is no column '" + name + "'" + Spelling.hint(name, names));
    }
    return index;
  }

  /** The header is the first of the rows that name the most roles. */
  private static Row header(CsvFile file, Naming naming) {
    Row best = file.head.get(0);
    long most = 0;
    for (Row row : file.head.subList(0, Math.min(50, file.head.size()))) {
      List<String> named =
          withRoles(row.cells().stream().map(CsvFile::plain).toList(), naming.byRole);
      long roles = named.stream().filter(ROLES::contains).count();
      if (roles > most && row.cells().stream().noneMatch(Timestamps::couldBe)) {
        best = row;
        most = roles;
      }
    }
    if (most == 0) {
      throw file.fault(
          best.line(),
          "is no header that names a time and a key; name the columns in order, as in columns: [time, op, key, size]");
    }
    return best;
  }

  private static List<String> withRoles(List<String> plain, Map<String, String> byRole) {
    List<String> names = new ArrayList<>(plain);
    for (String role : ROLES) {
      String given = byRole.get(role);
      if (given != null) {
        names.replaceAll(name -> name.equals(role) ? "" : name);
      }
      List<String> patterns =
          given == null
              ? Objects.requireNonNull(OTHER_NAMES.get(role))
              : List.of(Pattern.quote(CsvFile.plain(given)));
      for (String pattern : patterns) {
        for (int i = 0; i < names.size() && !names.contains(role); i++) {
          if ((given == null ? names : plain).get(i).matches(pattern)) {
            names.set(i, role);
          }
        }
      }
    }
    return List.copyOf(names);
  }

  /** The text of a row's time, joined to its date where that has a column of its own. */
  String time(Row row) {
    String text = row.cell(time);
    return date >= 0 && Dates.isTimeOfDay(text) ? row.cell(date) + " " + text : text;
  }

  /** Traces often leave a key unquoted, so cells beyond the columns are taken for parts of it. */
  Row fitted(Row row, char separator) {
    int size = row.cells().size();
    while (size > names.size() && row.cell(size - 1).isEmpty()) {
      size--;
    }
    if (size <= names.size()) {
      return row;
    }
    List<String> cells = new ArrayList<>(row.cells().subList(0, size));
    int key = names.indexOf(TraceRowkey.KEY);
    List<String> parts = cells.subList(key, key + 1 + size - names.size());
    String whole = String.join(String.valueOf(separator), parts);
    parts.clear();
    parts.add(whole);
    return new Row(row.line(), cells);
  }
}
