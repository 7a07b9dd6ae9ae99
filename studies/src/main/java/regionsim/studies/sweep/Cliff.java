package regionsim.studies.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import regionsim.studies.compare.Unit;
import regionsim.studies.findings.RequestCounts;
import regionsim.studies.runs.Sample;

/** Two neighbours along a sweep's first axis, between which the cluster's behaviour changes. */
public record Cliff(Sweep.Point before, Sweep.Point after) {
  /** A latency that rises this many times between neighbours marks a cliff of its own. */
  private static final double STEEP = 3;

  /** Latency ends where clients give up, so the share of requests that suffer breaks a tie. */
  private static final Comparator<Sweep.Point> CLOSEST =
      Comparator.comparingDouble(Cliff::excess)
          .thenComparingDouble(point -> RequestCounts.missedShare(point.results().get(0)));

  /** A steep change in a latency, from the point before the one with this index. */
  public record Step(Trend trend, int point) {}

  /** The neighbours of which one fails and the other does not. */
  public static List<Cliff> of(Sweep sweep) {
    List<Cliff> cliffs = new ArrayList<>();
    for (List<Sweep.Point> line : sweep.lines()) {
      List<Sweep.Point> ran = line.stream().filter(point -> point.runs().isPresent()).toList();
      for (int i = 1; i < ran.size(); i++) {
        if (sweep.fails(ran.get(i - 1)) != sweep.fails(ran.get(i))) {
          cliffs.add(new Cliff(ran.get(i - 1), ran.get(i)));
        }
      }
    }
    return cliffs;
  }

  /** The largest change in any latency between neighbours, if it is steep and beyond the noise. */
  public static Optional<Step> steepest(Sweep sweep, List<Trend> trends) {
    Optional<Step> steepest = Optional.empty();
    double most = STEEP;
    int length = sweep.axes().get(0).values().size();
    for (Trend trend : trends.stream().filter(each -> each.unit() == Unit.LATENCY).toList()) {
      for (int i = 1; i < sweep.points().size(); i++) {
        Sample before = trend.samples().get(i - 1);
        Sample after = trend.samples().get(i);
        double ratio = Math.max(after.mean() / before.mean(), before.mean() / after.mean());
        if (i % length > 0 && ratio > most && !before.isWithinNoiseOf(after)) {
          most = ratio;
          steepest = Optional.of(new Step(trend, i));
        }
      }
    }
    return steepest;
  }

  /** For each line of the sweep, the failing point that comes nearest to its objectives. */
  public static List<Sweep.Point> nearestMisses(Sweep sweep) {
    return sweep.lines().stream()
        .flatMap(line -> line.stream().filter(sweep::fails).min(CLOSEST).stream())
        .toList();
  }

  /** Each missed objective counts from 1, at its limit, to 2 far beyond it. */
  private static double excess(Sweep.Point point) {
    return point.runs().orElseThrow().misses().stream()
        .mapToDouble(score -> score.worst().margin())
        .map(margin -> Double.isNaN(margin) ? 2 : 2 - 1 / (1 - margin))
        .sum();
  }
}
