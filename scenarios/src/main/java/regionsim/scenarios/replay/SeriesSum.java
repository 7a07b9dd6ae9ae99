package regionsim.scenarios.replay;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import regionsim.scenario.Rate;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;

/** Chooses among the series of a monitoring export, and adds them up to one rate. */
final class SeriesSum {
  private static final int NAMES_LISTED = 8;
  private static final Pattern NO_RATE =
      Pattern.compile("(?i)(?<![a-z\\d])(latency|p99|bytes|[kmg]i?b/s)(?![a-z])|\\((ms|%)\\)");

  private final Path file;
  private final Map<String, RateSeries> series = new LinkedHashMap<>();
  private final List<Remark> remarks = new ArrayList<>();

  SeriesSum(Path file) {
    this.file = file;
  }

  RateSeries named(String name) {
    return series.computeIfAbsent(name, RateSeries::new);
  }

  void remark(Remark remark) {
    remarks.add(remark);
  }

  /** Takes the series for a counter, and puts its rates in its place. */
  void differentiate(String name) {
    series.put(name, named(name).increases((line, text) -> remarks.add(remark(line, text))));
  }

  /** The names that are asked for, or all if none is and they add up. */
  Set<String> choose(Set<String> names, List<String> asked) {
    if (asked.isEmpty()) {
      checkSummable(names);
      return names;
    }
    Set<String> chosen = new HashSet<>();
    for (String wanted : asked) {
      List<String> found = names.contains(wanted) ? List.of(wanted) : containing(names, wanted);
      if (found.isEmpty()) {
        throw fault(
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
        throw fault(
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
      throw fault(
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

  static String listed(Set<String> names) {
    return names.stream().limit(NAMES_LISTED).collect(Collectors.joining("', '", "'", "'"))
        + (names.size() > NAMES_LISTED ? " and more" : "");
  }

  /** {@code clock} gives the date of a time in milliseconds, if it has one. */
  RateFile.Reading sum(LongFunction<Optional<OffsetDateTime>> clock) {
    TreeSet<Long> times = new TreeSet<>();
    series.values().removeIf(each -> each.times().isEmpty());
    series.values().forEach(each -> times.addAll(each.times()));
    // Series that are sampled at different moments each keep their own pace.
    long interval =
        series.values().stream()
            .flatMap(each -> RateSeries.interval(each.times()).stream())
            .min(Long::compare)
            .orElseThrow(() -> fault(0, "needs a series with values at two times or more"));
    long first = times.first();

    long end = times.last() + interval;
    Map<Long, Double> changes = new TreeMap<>();
    Gaps gaps = new Gaps(file);
    for (RateSeries each : series.values()) {
      each.addTo(changes, first, end, interval, gaps);
      if (each.looksLikeCounter()) {
        remarks.add(
            remark(
                0,
                "'"
                    + each.name
                    + "' only rises, as a counter does; export its rate instead, or add counter: true"));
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
    return new RateFile.Reading(
        new Curve(List.copyOf(steps), (double) (end - first) / 1000),
        clock.apply(first),
        List.copyOf(remarks));
  }

  private Remark remark(long line, String text) {
    return new Remark(new FilePosition(file, line), text);
  }

  private BadInputException fault(long line, String text) {
    return new BadInputException(new FilePosition(file, line), text);
  }
}
