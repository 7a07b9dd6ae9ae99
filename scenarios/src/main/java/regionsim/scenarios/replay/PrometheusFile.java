package regionsim.scenarios.replay;

import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.tree.JsonFile;
import regionsim.scenarios.tree.Node;

/** Reads what Prometheus answers to {@code /api/v1/query_range}, of rates or of counters. */
final class PrometheusFile {
  private static final int MAX_MEGABYTES = 64;
  private static final int HEAD_CHARS = 4096;

  /** Whole numbers from this size on are more likely to be totals than requests a second. */
  private static final double LARGEST_RATE = 1e7;

  private static final String NAME = "__name__";
  private static final Pattern NUMBER =
      Pattern.compile("\\d{1,30}(?:\\.\\d++)?(?:[eE][-+]?\\d{1,2})?");
  private static final Pattern COUNTER = Pattern.compile("(?i)[^:]*(?:count|_total|_num_ops)");
  private static final Pattern RATE = Pattern.compile("(?i).*(?:rate(?:\\d++[smhd])?|per_?second)");

  private final RateFile.Query query;
  private final SeriesSum sum;

  /** The parts of each series, by its name with its labels. */
  private final Map<String, List<Node>> series = new LinkedHashMap<>();

  private PrometheusFile(Path path, RateFile.Query query) {
    this.query = query;
    sum = new SeriesSum(path);
  }

  static boolean isJson(Path path) {
    String head =
        InputFile.stream(
            path,
            text -> {
              StringWriter start = new StringWriter();
              for (int c = text.read();
                  c >= 0 && start.getBuffer().length() < HEAD_CHARS;
                  c = text.read()) {
                start.write(c);
              }
              return start.toString();
            });
    return JsonFile.hasKey(head, "status")
        || JsonFile.hasKey(head, "data")
        || head.stripLeading().startsWith("{\"");
  }

  static Set<String> names(Path path, RateFile.Query query) {
    return open(path, query).series.keySet();
  }

  /** Answers that were appended to one file are pieces of the same series. */
  private static PrometheusFile open(Path path, RateFile.Query query) {
    PrometheusFile file = new PrometheusFile(path, query);
    JsonFile.read(path, InputFile.unpackedText(path, MAX_MEGABYTES)).forEach(file::collect);
    if (file.series.isEmpty()) {
      throw new BadInputException(path, "the query found no series; check its name and its times");
    }
    return file;
  }

  static RateFile.Reading read(Path path, RateFile.Query query) {
    PrometheusFile file = open(path, query);
    Set<String> chosen = file.sum.choose(file.series.keySet(), query.series());
    if (query.series().isEmpty() && chosen.stream().map(file::metric).distinct().count() > 1) {
      throw new BadInputException(
          path, "has several metrics; choose with 'series' among " + SeriesSum.listed(chosen));
    }
    List<String> names = file.series.keySet().stream().filter(chosen::contains).toList();
    names.forEach(file::add);
    if (query.counter().orElseGet(() -> file.areCounters(path, names))) {
      names.forEach(file.sum::differentiate);
    }
    return file.sum.sum(
        millis -> Optional.of(Instant.ofEpochMilli(millis).atOffset(ZoneOffset.UTC)));
  }

  private void collect(Node answer) {
    if (answer.get("status").text().equals("error")) {
      throw new BadInputException(
          answer.place(), "Prometheus answered with an error: " + answer.get("error").text());
    }
    Node data = answer.get("data").isNull() ? answer : answer.get("data");
    if (!data.get("resultType").text().equals("matrix")) {
      throw new BadInputException(
          answer.place(),
          "is JSON, but holds no series over time; save the answer of Prometheus's /api/v1/query_range");
    }
    for (Node each : data.get("result").items()) {
      Node labels = each.get("metric");
      String name =
          new TreeSet<>(labels.entries().keySet())
              .stream()
                  .filter(label -> !label.equals(NAME))
                  .map(label -> label + "=" + labels.get(label).text())
                  .collect(Collectors.joining(",", labels.get(NAME).text() + "{", "}"));
      series.computeIfAbsent(name, unused -> new ArrayList<>()).add(each);
    }
  }

  private String metric(String name) {
    return name.substring(0, name.indexOf('{'));
  }

  private void add(String name) {
    for (Node part : series.getOrDefault(name, List.of())) {
      for (Node sample : part.get("values").items()) {
        List<String> pair = sample.items().stream().map(Node::text).toList();
        if (pair.size() == 2 && pair.get(1).matches("NaN|[-+]?Inf")) {
          continue;
        }
        try {
          if (pair.size() != 2 || !pair.stream().allMatch(text -> NUMBER.matcher(text).matches())) {
            throw new IllegalArgumentException(
                "expected a time and a value of zero or more, as [1773082800, \"1200\"], not "
                    + pair);
          }
          long millis =
              Math.round(Double.parseDouble(pair.get(0)) * query.format().unitMillis().orElse(1e3));
          sum.named(name).add(millis, Double.parseDouble(pair.get(1)), sample.place().line());
        } catch (IllegalArgumentException e) {
          throw new BadInputException(sample.place(), String.valueOf(e.getMessage()));
        }
      }
    }
  }

  /**
   * A function such as {@code rate} or {@code sum} drops the metric's name, and then only the
   * values can tell. A counter is a whole number that seldom falls, and is large.
   */
  private boolean areCounters(Path path, List<String> names) {
    String metric = metric(names.get(0));
    if (COUNTER.matcher(metric).matches() || RATE.matcher(metric).matches()) {
      return COUNTER.matcher(metric).matches();
    }
    int rises = 0;
    int falls = 0;
    double largest = 0;
    for (String name : names) {
      double[] values = sum.named(name).values();
      if (Arrays.stream(values).anyMatch(value -> value != Math.rint(value))) {
        return false;
      }
      largest = Math.max(largest, Arrays.stream(values).max().orElse(0));
      for (int i = 1; i < values.length; i++) {
        rises += values[i] > values[i - 1] ? 1 : 0;
        falls += values[i] < values[i - 1] ? 1 : 0;
      }
    }
    if (largest < LARGEST_RATE && (rises == 0 || (falls >= 2 && 2 * falls >= rises))) {
      return false;
    }
    if (largest < LARGEST_RATE || 4 * falls > rises) {
      throw new BadInputException(
          path, "its values could be rates or a counter; add counter: true or counter: false");
    }
    return true;
  }
}
