package regionsim.studies.findings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.studies.text.Sublists;
import regionsim.studies.text.Units;
import regionsim.workload.RateCurve;

/**
 * Major compactions run while the load is near the highest of its day.
 *
 * @param share the share of their bytes that they moved at such times
 * @param worst the moment at a peak when they moved most
 * @param quiet the lowest load of the first day that had a quiet hour
 */
public record MajorsAtPeak(double share, Moment worst, Moment quiet) implements RunFinding {
  /** The share of a day's highest load from which it is at its peak. */
  public static final double PEAK = 0.75;

  /** A day whose load never falls below this share of its highest has no better hour. */
  private static final double QUIET = 0.5;

  /** The share of the majors' bytes at the peak that is worth moving. */
  private static final double NOTABLE = 0.1;

  /** A row of the timeline: requests due, and bytes that majors moved, each a second. */
  public record Moment(double time, double load, double majors) {}

  static Optional<MajorsAtPeak> of(Result result, List<Timeline.Row> rows) {
    if (result.summary().compactions().major() == 0) {
      return Optional.empty();
    }
    List<Moment> moments = moments(result, rows);
    Comparator<Moment> byLoad = Comparator.comparingDouble(Moment::load);
    List<Moment> atPeak = new ArrayList<>();
    List<Moment> lows = new ArrayList<>();
    int rowsPerDay = (int) Math.ceil(Units.DAY / result.timeline().step());
    for (List<Moment> day : Sublists.of(moments, rowsPerDay)) {
      double highest = Collections.max(day, byLoad).load();
      Moment low = Collections.min(day, byLoad);
      if (low.load() < QUIET * highest) {
        lows.add(low);
        day.stream().filter(moment -> moment.load() >= PEAK * highest).forEach(atPeak::add);
      }
    }
    double share = majors(atPeak) / majors(moments);
    if (!(share >= NOTABLE)) {
      return Optional.empty();
    }
    Moment worst = Collections.max(atPeak, Comparator.comparingDouble(Moment::majors));
    return Optional.of(new MajorsAtPeak(share, worst, lows.get(0)));
  }

  @Override
  public Kind kind() {
    return Kind.MAJORS_AT_PEAK;
  }

  @Override
  public Map<String, Number> figures() {
    return Map.of("share_at_peak", share);
  }

  private static List<Moment> moments(Result result, List<Timeline.Row> rows) {
    Scenario scenario = result.scenario();
    Timeline timeline = result.timeline();
    // The timeline counts only writes, so reads are taken from their workloads' rates.
    List<RateCurve> reads =
        scenario.workloads().stream()
            .filter(workload -> workload.writes().isEmpty())
            .filter(workload -> workload.pace() instanceof Workload.Pace.Due)
            .map(workload -> RateCurve.of(workload, scenario))
            .toList();
    List<Moment> moments = new ArrayList<>();
    int index = timeline.rows().size() - rows.size();
    for (Timeline.Row row : rows) {
      double end = Math.min(row.time() + timeline.step(), scenario.duration());
      double due = row.load().offered();
      for (RateCurve curve : reads) {
        due += curve.dueBefore(end) - curve.dueBefore(row.time());
      }
      double majors = timeline.traffic().get(index++).majorCompactions();
      moments.add(new Moment(row.time(), due / (end - row.time()), majors));
    }
    return moments;
  }

  private static double majors(List<Moment> moments) {
    return moments.stream().mapToDouble(Moment::majors).sum();
  }
}
