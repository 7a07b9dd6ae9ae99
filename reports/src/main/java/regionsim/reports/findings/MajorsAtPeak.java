package regionsim.reports.findings;

import static regionsim.settings.CompactionSettings.MAJOR_PERIOD;
import static regionsim.settings.CompactionSettings.THROUGHPUT_LOWER;

import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import regionsim.result.Result;
import regionsim.result.Timeline;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.studies.text.Sublists;
import regionsim.studies.text.Units;
import regionsim.workload.RateCurve;

/** Finds major compactions that run while the load is near the highest of its day. */
final class MajorsAtPeak {
  /** The share of a day's highest load from which it is at its peak. */
  private static final double PEAK = 0.75;

  /** A day whose load never falls below this share of its highest has no better hour. */
  private static final double QUIET = 0.5;

  /** The share of the majors' bytes at the peak that is worth moving. */
  private static final double NOTABLE = 0.1;

  private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);

  /** A row of the timeline: requests due, and bytes that majors moved, each a second. */
  private record Moment(double time, double load, double majors) {}

  private MajorsAtPeak() {}

  static Optional<RunFindingText> of(Result result) {
    if (result.summary().compactions().major() == 0) {
      return Optional.empty();
    }
    List<Moment> moments = moments(result);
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
    Scenario scenario = result.scenario();
    Moment worst = Collections.max(atPeak, Comparator.comparingDouble(Moment::majors));
    Moment low = lows.get(0);
    RelatedSettings levers = new RelatedSettings(scenario, "");
    return Optional.of(
        new RunFindingText(
            RunFindingText.Kind.MAJORS_AT_PEAK,
            "Major compactions run at peak hours",
            ("Major compactions moved %s of their bytes while the load was over %s of its day's"
                    + " highest: up to %s/s at %s (%s into the run), against %s requests/s."
                    + " At %s the load is %s/s.")
                .formatted(
                    Units.percent(share),
                    Units.percent(PEAK),
                    Units.bytes(worst.majors()),
                    clock(worst, scenario),
                    Units.duration(worst.time()),
                    Units.amount(worst.load()),
                    clock(low, scenario),
                    Units.amount(low.load())),
            "Set the period to 0, and run major_compact in quiet hours with a window. HBase's"
                + " off-peak hours schedule nothing.",
            List.of(levers.time(MAJOR_PERIOD), levers.speed(THROUGHPUT_LOWER))));
  }

  private static List<Moment> moments(Result result) {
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
    int index = timeline.rows().size() - RunFindingText.measuredRows(result).size();
    for (Timeline.Row row : RunFindingText.measuredRows(result)) {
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

  private static String clock(Moment moment, Scenario scenario) {
    return CLOCK.format(scenario.start().plusSeconds((long) moment.time()));
  }
}
