package regionsim.scenarios.replay;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.scenarios.replay.CsvFile.Row;

/** Reads a monitoring export as the sum of some of its series. */
public final class RateFile {
  private static final int MAX_CELLS = 2_000_000;
  private final CsvFile file;
  private final RateColumns columns;
  private final Query query;
  private final SeriesSum series;
  private final Map<String, String> periods = new HashMap<>();

  /**
   * What a scenario says of the file.
   *
   * @param series names or parts of names; none stands for all
   * @param counter whether the values are totals and not rates; empty to tell that from the file
   */
  public record Query(
      Format format, List<String> series, Optional<Character> decimal, Optional<Boolean> counter) {}

  /** {@code start} is empty if the file's times are not dates. */
  public record Reading(Curve curve, Optional<OffsetDateTime> start, List<Remark> remarks) {}

  private RateFile(Path path, Query query) {
    this.query = query;
    file = new CsvFile(path, query.format.separator(), /* strict= */ false);
    columns = new RateColumns(file);
    series = new SeriesSum(path);
  }

  /** The file is CSV, or the answer to a range query of Prometheus. */
  public static Reading read(Path path, Query query) {
    return FileCache.of(
        path,
        query,
        Reading.class,
        () ->
            PrometheusFile.isJson(path)
                ? PrometheusFile.read(path, query)
                : new RateFile(path, query).read());
  }

  /** The names of the file's series that have values. */
  public static Set<String> names(Path path, Query query) {
    if (PrometheusFile.isJson(path)) {
      return PrometheusFile.names(path, query);
    }
    RateFile file = new RateFile(path, query);
    return file.names(file.rows());
  }

  private List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    file.forEachFrom(
        columns.firstLine,
        row -> {
          if ((long) rows.size() * Math.max(row.cells().size(), columns.names.size()) > MAX_CELLS) {
            throw file.fault(
                0, "has more than the limit of 2,000,000 cells; export it at a longer interval");
          }
          rows.add(row);
        });
    rows.removeIf(row -> row.cells().equals(columns.names));
    return rows;
  }

  private Reading read() {
    List<Row> rows = rows();
    Set<String> chosen = choose(rows);
    List<String> examples = rows.stream().map(columns::time).filter(Timestamps::couldBe).toList();
    if (examples.isEmpty()) {
      throw file.fault(columns.firstLine, "no column holds times, such as 2026-03-09 19:00:00");
    }
    Timestamps times = new Timestamps(query.format, columns.timeName(), examples);
    FormattedRates rates =
        new FormattedRates(
            query.decimal,
            file.separator,
            rows.stream().flatMap(row -> columns.values.stream().map(row::cell)));
    MalformedRows malformed = new MalformedRows(file, query.format);
    malformed.readFrom(columns.firstLine, row -> add(row, chosen, times, rates));
    malformed.remarks().forEach(series::remark);
    if (query.counter.orElse(false)) {
      chosen.forEach(series::differentiate);
    }
    return series.sum(times::clock);
  }

  private void add(Row row, Set<String> chosen, Timestamps times, FormattedRates rates) {
    if (row.cells().equals(columns.names)) {
      return;
    }
    if (row.cells().stream().skip(columns.names.size()).anyMatch(cell -> !cell.isEmpty())) {
      throw new IllegalArgumentException(
          "has more than the header's %s cells; put quotes round a value with '%s' in it"
              .formatted(columns.names.size(), file.separator));
    }
    long millis = times.millis(columns.time(row));
    Map<String, Double> values = new LinkedHashMap<>();
    for (int column : columns.values) {
      String name = name(row, column);
      if (chosen.contains(name) && !FormattedRates.isGap(row.cell(column))) {
        String period =
            periods.computeIfAbsent(
                name + " " + columns.names.get(column), FormattedRates::periodIn);
        values.merge(name, rates.parse(row.cell(column), period), Double::sum);
      }
    }
    values.forEach((name, rate) -> series.named(name).add(millis, rate, row.line()));
  }

  private String name(Row row, int column) {
    Stream<String> own =
        columns.labels.isEmpty() || columns.values.size() > 1
            ? Stream.of(columns.names.get(column))
            : Stream.of();
    return Stream.concat(columns.labels.stream().map(row::cell), own)
        .collect(Collectors.joining(" "));
  }

  private Set<String> names(List<Row> rows) {
    Set<String> names = new LinkedHashSet<>();
    rows.forEach(
        row ->
            columns.values.stream()
                .filter(c -> !FormattedRates.isGap(row.cell(c)))
                .forEach(column -> names.add(name(row, column))));
    return names;
  }

  private Set<String> choose(List<Row> rows) {
    Set<String> names = names(rows);
    if (query.series.isEmpty() && columns.labels.isEmpty()) {
      for (int column : columns.values) {
        String name = columns.names.get(column);
        if (!name.isEmpty() && !names.contains(name)) {
          series.remark(file.remark(0, "'" + name + "' has no values, and is left out"));
        }
      }
    }
    return series.choose(names, query.series);
  }
}
