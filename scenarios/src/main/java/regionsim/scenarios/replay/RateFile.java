package regionsim.scenarios.replay;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.scenario.Rate;
import regionsim.scenarios.replay.CsvFile.Row;

/** Reads a monitoring export as the sum of some of its series. */
public final class RateFile {
  private static final int MAX_CELLS = 2_000_000;
  private static final int NAMES_LISTED = 8;
  private static final Pattern NO_RATE =
      Pattern.compile("(?i)(?<![a-z\\d])(latency|p99|bytes|[kmg]i?b/s)(?![a-z])|\\((ms|%)\\)");

  private final CsvFile file;
  private final RateColumns columns;
  private final Query query;
  private final Map<String, RateSeries> series = new LinkedHashMap<>();
  private final Map<String, String> periods = new HashMap<>();
  private final List<Remark> remarks = new ArrayList<>();

  /** {@code series} are names or parts of names; none stands for all. */
  public record Query(Format format, List<String> series, Optional<Character> decimal) {}

  /** {@code start} is empty if the file's times are not dates. */
  public record Reading(Curve curve, Optional<OffsetDateTime> start, List<Remark> remarks) {}

  private RateFile(Path path, Query query) {
    this.query = query;
    file = new CsvFile(path, query.format.separator(), /* strict= */ false);
    columns = new RateColumns(file);
  }

  public static Reading read(Path path, Query query) {
    return FileCache.of(path, query, Reading.class, () -> new RateFile(path, query).read());
  }

  private Reading read() {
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
    remarks.addAll(malformed.remarks());
    return sum(times);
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
    values.forEach(
        (name, rate) ->
            series.computeIfAbsent(name, RateSeries::new).add(millis, rate, row.line()));
  }

  private String name(Row row, int column) {
    Stream<String> own =
        columns.labels.isEmpty() || columns.values.size() > 1
            ? Stream.of(columns.names.get(column))
            : Stream.of();
    return Stream.concat(columns.labels.stream().map(row::cell), own)
        .collect(Collectors.joining(" "));
  }

  private Set<String> choose(List<Row> rows) {
    Set<String> names = new LinkedHashSet<>();
    rows.forEach(
        row ->
            columns.values.stream()
                .filter(c -> !FormattedRates.isGap(row.cell(c)))
                .forEach(column -> names.add(name(row, column))));
    if (query.series.isEmpty()) {
      checkSummable(names);
      if (columns.labels.isEmpty()) {
        for (int column : columns.values) {
          String name = columns.names.get(column);
          if (!name.isEmpty() && !names.contains(name)) {
            remarks.add(file.remark(0, "'" + name + "' has no values, and is left out"));
          }
        }
      }
      return names;
    }
    Set<String> chosen = new HashSet<>();
    for (String wanted : query.series) {
      List<String> found = names.contains(wanted) ? List.of(wanted) : containing(names, wanted);
      if (found.isEmpty()) {
        throw file.fault(
            0,
            "no series with values has '" + wanted + "' in its name; there are " + listed(names));
      }
      chosen.addAll(found);
    }
    return chosen;
  }

  private void checkSummable(Set<String> names) {
    for (String name : names) {
      if (NO_RATE.matcher(name).find()) {
        throw file.fault(
            0,
            "by its name, '%s' is no rate of requests; choose with 'series' among %s"
                .formatted(name, listed(names)));
      }
    }
    boolean total =
        names.stream()
            .anyMatch(name -> CsvFile.plain(name).matches("total|sum|all|mean|avg|average"));
    boolean mixed =
        containing(names, "read").stream()
                .anyMatch(
                    name ->
                        CsvFile.plain(name).matches("(.*_)?read.*")
                            && containing(Set.of(name), "write").isEmpty())
            && !containing(names, "write").isEmpty();
    if (names.size() > 1 && (total || mixed)) {
      throw file.fault(
          0,
          "has %s, which do not add up to one rate; choose with 'series' among %s"
              .formatted(
                  total ? "a total beside its parts" : "both reads and writes", listed(names)));
    }
  }

  private static List<String> containing(Set<String> names, String part) {
    return names.stream()
        .filter(name -> name.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT)))
        .toList();
  }

  private static String listed(Set<String> names) {
    return names.stream().limit(NAMES_LISTED).collect(Collectors.joining("', '", "'", "'"))
        + (names.size() > NAMES_LISTED ? " and more" : "");
  }

  private Reading sum(Timestamps clock) {
    TreeSet<Long> times = new TreeSet<>();
    series.values().forEach(each -> times.addAll(each.times()));
    // Series that are sampled at different moments each keep their own pace.
    long interval =
        series.values().stream()
            .flatMap(each -> RateSeries.interval(each.times()).stream())
            .min(Long::compare)
            .orElseThrow(() -> file.fault(0, "needs a series with values at two times or more"));
    long first = times.first();

    long end = times.last() + interval;
    Map<Long, Double> changes = new TreeMap<>();
    Gaps gaps = new Gaps(file);
    for (RateSeries each : series.values()) {
      each.addTo(changes, first, end, interval, gaps);
      if (each.looksLikeCounter()) {
        remarks.add(
            file.remark(
                0, "'" + each.name + "' only rises, as a counter does; export its rate instead"));
      }
    }
    remarks.addAll(gaps.remarks());
    List<Rate.Point> steps = new ArrayList<>();
    double rate = 0;
    for (Map.Entry<Long, Double> change : changes.entrySet()) {
      rate += change.getValue();
      // Sums of changes leave a little rounding behind, which must not turn a zero into a trickle.
      steps.add(
          new Rate.Point(
              (double) (change.getKey() - first) / 1000, Math.max(0, Math.rint(rate * 1e6) / 1e6)));
    }
    return new Reading(
        new Curve(List.copyOf(steps), (double) (end - first) / 1000),
        clock.clock(first),
        List.copyOf(remarks));
  }
}
