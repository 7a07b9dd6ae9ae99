package regionsim.imports.observed;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import regionsim.scenario.Rate;
import regionsim.scenarios.replay.Curve;
import regionsim.scenarios.replay.Format;
import regionsim.scenarios.replay.RateFile;
import regionsim.scenarios.replay.Remark;
import regionsim.scenarios.tree.BadInputException;
import regionsim.studies.check.ClusterMetric;
import regionsim.studies.check.Observed;
import regionsim.studies.check.Observed.Point;
import regionsim.studies.check.Observed.Series;
import regionsim.studies.compare.Unit;

/** The figures in one monitoring export, which is taken to cover the whole cluster. */
public final class ExportFigures {
  private static final Format ANY_FORMAT =
      new Format(Optional.empty(), Optional.empty(), Optional.empty(), false);

  /** A time of day that ends its cell has no zone. */
  private static final Pattern LOCAL_TIME =
      Pattern.compile(
          "(?i)(?<![-+:\\d])\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d++)?)?+(?: ?[ap]m)?\"?[,;|\\t]");

  private static final Pattern TOTAL =
      Pattern.compile("(?i)(?<![a-z])(?:total|sum|all)(?![a-z])(?<!_total)");
  private static final int NAMES_LISTED = 3;

  private final Path file;
  private final Instant zero;
  private final Optional<ZoneOffset> localZone;
  private final List<String> notes;

  /** What a series holds, and of which table. */
  private record Kind(ClusterMetric metric, String table) {}

  /**
   * Times count from {@code zero}, and one without a zone is in that of the logs.
   *
   * @param head the file's first lines
   */
  public ExportFigures(Path file, String head, Instant zero, ZoneOffset zone, List<String> notes) {
    this.file = file;
    this.zero = zero;
    this.notes = notes;
    localZone = Optional.of(zone).filter(unused -> LOCAL_TIME.matcher(head).find());
  }

  /** Throws {@link BadInputException} if no series can be compared. */
  public List<Series> series(List<String> tables) {
    Map<Kind, List<String>> kinds = new LinkedHashMap<>();
    List<String> unknown = new ArrayList<>();
    Set<String> names = RateFile.names(file, query(List.of(), Optional.empty()));
    // A query's answer, or a panel's export, may name only the servers.
    boolean named = names.stream().anyMatch(name -> MetricNames.of(name).isPresent());
    for (String name : names) {
      String full = named ? name : file.getFileName() + " " + name;
      MetricNames.of(full)
          .ifPresentOrElse(
              metric ->
                  kinds
                      .computeIfAbsent(
                          new Kind(metric, MetricNames.table(full, tables)),
                          unused -> new ArrayList<>())
                      .add(name),
              () -> unknown.add(name));
    }
    String listed =
        "'"
            + String.join("', '", unknown.subList(0, Math.min(NAMES_LISTED, unknown.size())))
            + (unknown.size() > NAMES_LISTED ? "' and more" : "'");
    if (kinds.isEmpty()) {
      throw new BadInputException(
          file,
          "no name says what its series hold ("
              + listed
              + "); name them, or the file, like writes, reads, storeFileCount, storeFileSize, regionCount or put p99");
    }
    if (!unknown.isEmpty()) {
      notes.add(file + ": a check has no figure for " + listed);
    }
    return kinds.entrySet().stream().map(kind -> read(kind.getKey(), kind.getValue())).toList();
  }

  private Series read(Kind kind, List<String> all) {
    ClusterMetric metric = kind.metric();
    // A total beside its parts would count them twice.
    List<String> names =
        all.stream()
            .filter(name -> TOTAL.matcher(name).find())
            .findFirst()
            .filter(total -> all.stream().anyMatch(name -> !TOTAL.matcher(name).find()))
            .map(List::of)
            .orElse(all);
    RateFile.Reading reading =
        RateFile.read(file, query(names, metric.isRate() ? Optional.empty() : Optional.of(false)));
    if (metric.isRate()
        && names.get(0).toLowerCase(Locale.ROOT).contains("count")
        && reading.remarks().stream().anyMatch(ExportFigures::isOfCounter)) {
      reading = RateFile.read(file, query(names, Optional.of(true)));
    }
    reading.remarks().stream()
        .filter(remark -> metric.isRate() || !isOfCounter(remark))
        .forEach(remark -> notes.add(remark.toString()));
    if (reading.start().isEmpty()) {
      notes.add(
          file
              + ": its times are not dates, so it is taken to begin with the logs, or else at the scenario's start");
    }
    double start =
        reading
            .start()
            .map(first -> localZone.map(first::withOffsetSameLocal).orElse(first))
            .map(first -> (double) Duration.between(zero, first.toInstant()).toMillis() / 1000)
            .orElse(0.0);
    Curve curve = reading.curve();
    return new Series(
        metric,
        kind.table(),
        Observed.Source.EXPORT,
        0,
        metric.isRate() ? totals(curve, start) : values(metric, curve, start, names.size()));
  }

  private static boolean isOfCounter(Remark remark) {
    return remark.text().contains("as a counter does");
  }

  private static List<Point> totals(Curve curve, double start) {
    List<Point> points = new ArrayList<>(List.of(new Point(start, 0)));
    List<Rate.Point> steps = curve.steps();
    for (int i = 0; i < steps.size(); i++) {
      double end = i + 1 < steps.size() ? steps.get(i + 1).at() : curve.length();
      if (end > steps.get(i).at()) {
        double total =
            points.get(points.size() - 1).value() + steps.get(i).rate() * (end - steps.get(i).at());
        points.add(new Point(start + end, total));
      }
    }
    return points;
  }

  /** Latencies are in milliseconds, as HBase gives them, and a share may be a percentage. */
  private static List<Point> values(ClusterMetric metric, Curve curve, double start, int series) {
    List<Rate.Point> steps =
        curve.steps().stream().filter(step -> step.at() < curve.length()).toList();
    double mean = metric.isAverage() ? 1.0 / series : 1;
    boolean percent =
        metric == ClusterMetric.CACHE_HITS
            && steps.stream().anyMatch(step -> step.rate() * mean > 1);
    double unit = percent ? 0.01 : metric.subject().unit() == Unit.LATENCY ? 1e-3 : 1;
    return steps.stream()
        .map(step -> new Point(start + step.at(), step.rate() * mean * unit))
        .toList();
  }

  private static RateFile.Query query(List<String> names, Optional<Boolean> counter) {
    return new RateFile.Query(ANY_FORMAT, names, Optional.empty(), counter);
  }
}
