package regionsim.studies.sweep;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import regionsim.studies.compare.Statistic;
import regionsim.studies.compare.Unit;
import regionsim.studies.runs.Sample;
import regionsim.studies.runs.Score;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.text.Intervals;
import regionsim.studies.text.ObjectiveText;
import regionsim.studies.text.Words;

/**
 * One figure across a sweep.
 *
 * @param samples one for each point, with a mean of NaN where the figure is missing
 * @param limit NaN unless the figure is an objective's
 */
public record Trend(
    String label, Unit unit, DoubleFunction<String> words, List<Sample> samples, double limit) {
  private static final Sample NONE = new Sample(List.of(Double.NaN));
  private static final List<String> WHOLE_CLUSTER =
      List.of(
          "stall_s",
          "write_amplification",
          "failed",
          "load_s",
          "outage_s",
          "hottest_server_at_a_time",
          "store_bytes");

  /**
   * The objectives, each operation's p99 unless an objective is just that, and then what varies in
   * the cluster.
   */
  public static List<Trend> of(Sweep sweep) {
    List<Trend> trends = new ArrayList<>(ofObjectives(sweep));
    List<List<Statistic>> figures =
        sweep.points().stream()
            .map(point -> point.runs().map(Statistic::of).orElse(List.of()))
            .toList();
    Map<String, Statistic> columns = new LinkedHashMap<>();
    figures.forEach(own -> own.forEach(each -> columns.putIfAbsent(each.column(), each)));
    Stream.concat(
            columns.keySet().stream().filter(column -> column.endsWith(".p99_ms")),
            WHOLE_CLUSTER.stream())
        .map(columns::get)
        .filter(Objects::nonNull)
        .map(
            kind ->
                new Trend(
                    kind.label(),
                    kind.unit(),
                    kind.unit()::text,
                    samples(
                        figures, each -> each.column().equals(kind.column()), Statistic::sample),
                    Double.NaN))
        .filter(trend -> trend.samples.stream().anyMatch(sample -> sample.mean() > 0))
        .filter(trend -> trend.unit == Unit.LATENCY || trend.varies())
        .filter(trend -> trends.stream().noneMatch(trend::repeats))
        .forEachOrdered(trends::add);
    return trends;
  }

  public String text(int point) {
    Sample sample = samples.get(point);
    return Double.isNaN(sample.mean()) ? "-" : Intervals.brief(sample, words);
  }

  private boolean varies() {
    return IntStream.range(0, samples.size()).mapToObj(this::text).distinct().count() > 1;
  }

  private boolean repeats(Trend objective) {
    if (objective.label.equals("no " + label)) {
      return true;
    }
    return objective.label.startsWith(label + " <") && objective.label.matches(".*\\d ?\\p{L}+");
  }

  private static List<Trend> ofObjectives(Sweep sweep) {
    List<List<Score>> scores =
        sweep.points().stream()
            .map(point -> point.runs().map(SeedResults::scores).orElse(List.of()))
            .toList();
    return sweep.runs().stream()
        .flatMap(runs -> runs.first().scenario().objectives().stream())
        .distinct()
        .map(
            objective ->
                new Trend(
                    Words.printable(objective.text()),
                    Unit.of(objective),
                    value -> ObjectiveText.value(objective, value),
                    samples(scores, score -> score.objective().equals(objective), Score::measured),
                    objective.limit()))
        .toList();
  }

  private static <T> List<Sample> samples(
      List<List<T>> byPoint, Predicate<T> wanted, Function<T, Sample> sample) {
    return byPoint.stream()
        .map(own -> own.stream().filter(wanted).findFirst().map(sample).orElse(NONE))
        .toList();
  }
}
