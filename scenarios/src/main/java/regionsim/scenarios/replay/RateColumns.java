package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import regionsim.scenarios.replay.CsvFile.Row;

/**
 * Which columns of a monitoring export hold what. A wide file has a column of values for each
 * series; a long one has labels that say which series a row belongs to.
 */
final class RateColumns {
  /** Grafana's tables call the results of several queries Value #A, Value #B and so on. */
  private static final String VALUE = "value(_[a-z])?";

  /** Columns of these names are labels even if they hold numbers. */
  private static final String LABEL = "(\\w+_)?(id|port)|server|host|instance|node|shard|series";

  final long firstLine;
  final List<String> names;
  final List<Integer> values = new ArrayList<>();
  final List<Integer> labels = new ArrayList<>();

  /** The column of times, or a column of dates and one of times of day. */
  private final List<Integer> time;

  RateColumns(CsvFile file) {
    List<Row> rows = file.head.stream().filter(row -> row.cells().size() > 1).toList();
    int first =
        IntStream.range(0, rows.size())
            .filter(i -> isData(rows.get(i), i + 1 < rows.size() ? rows.get(i + 1) : null))
            .findFirst()
            .orElseThrow(
                () ->
                    file.fault(
                        0, "has no row with a time and a rate, such as 2026-03-09 19:00:00,1200"));
    List<Row> data = rows.subList(first, rows.size());
    Optional<Row> header =
        rows.subList(0, first).stream()
            .filter(row -> row.filled() > 1 || row.cell(0).isEmpty())
            .reduce((a, b) -> isHeader(a) && !isHeader(b) ? a : b);
    firstLine = header.map(row -> row.line() + 1).orElse(data.get(0).line());
    names =
        header
            .map(Row::cells)
            .orElseGet(
                () ->
                    IntStream.rangeClosed(1, data.get(0).cells().size())
                        .mapToObj(i -> "column " + i)
                        .toList());
    time = timeColumns(file, data.get(0));
    List<Integer> named = columnsNamed(VALUE);
    for (int column = 0; column < names.size(); column++) {
      if (!time.contains(column) && !isExtra(column, data)) {
        boolean numbers = named.isEmpty() ? holdsNumbers(data, column) : named.contains(column);
        (numbers ? values : labels).add(column);
      }
    }
    List<Integer> numbered = columnsNamed(LABEL).stream().filter(values::contains).toList();
    if (numbered.size() < values.size()) {
      values.removeAll(numbered);
      labels.addAll(numbered);
    }
    if (values.isEmpty()) {
      throw file.fault(data.get(0).line(), "no column holds rates, such as 1200 or 1.2 K ops/s");
    }
  }

  String time(Row row) {
    return time.stream().map(row::cell).collect(Collectors.joining(" "));
  }

  String timeName() {
    return CsvFile.plain(names.get(time.get(0)));
  }

  /** Whether a column only repeats the time as a number, or holds a data frame's row numbers. */
  private boolean isExtra(int column, List<Row> data) {
    String name = CsvFile.plain(names.get(column));
    String first = data.get(0).cell(column);
    return name.isEmpty()
        ? column == 0 && first.matches("[01]")
        : Timestamps.isName(name) && first.matches("\\d{10,}(\\.\\d+)?");
  }

  private static boolean isHeader(Row row) {
    return row.filled() > 1
        && row.cells().stream().map(CsvFile::plain).anyMatch(Timestamps::isName);
  }

  /** A title may hold a date too, but then the header follows it. */
  private static boolean isData(Row row, @Nullable Row next) {
    return !isHeader(row)
        && row.cells().stream().anyMatch(Timestamps::couldBe)
        && (next == null || !isHeader(next));
  }

  private List<Integer> timeColumns(CsvFile file, Row example) {
    List<Integer> dates = columns(i -> Dates.couldBe(example.cell(i)));
    if (dates.size() > 1) {
      throw file.fault(
          example.line(), "has several columns of times; export the series joined by time");
    }
    if (dates.isEmpty()) {
      List<Integer> named = columns(i -> Timestamps.isName(CsvFile.plain(names.get(i))));
      return List.of(named.isEmpty() ? 0 : named.get(0));
    }
    List<Integer> ofDay = columns(i -> Dates.isTimeOfDay(example.cell(i)));
    return Stream.concat(dates.stream(), ofDay.stream().limit(1)).toList();
  }

  private List<Integer> columnsNamed(String pattern) {
    return columns(i -> CsvFile.plain(names.get(i)).matches(pattern));
  }

  private List<Integer> columns(IntPredicate test) {
    return IntStream.range(0, names.size()).filter(test).boxed().toList();
  }

  /** Most cells decide, so that a stray word is an error and does not make a column of labels. */
  private static boolean holdsNumbers(List<Row> data, int column) {
    List<String> cells =
        data.stream().map(row -> row.cell(column)).filter(c -> !FormattedRates.isGap(c)).toList();
    return 2 * cells.stream().filter(FormattedRates::couldBe).count() >= cells.size();
  }
}
