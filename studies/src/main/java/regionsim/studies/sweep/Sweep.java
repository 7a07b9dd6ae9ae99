package regionsim.studies.sweep;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import regionsim.result.Result;
import regionsim.studies.findings.RunVerdict;
import regionsim.studies.runs.SeedResults;

/**
 * A scenario at each combination of the values of one or two names.
 *
 * @param points all combinations, with the first axis's value changing fastest
 */
public record Sweep(String name, List<Axis> axes, int seeds, List<Point> points) {
  /** A scenario path or an HBase key, and its values as they were typed. */
  public record Axis(String name, List<String> values) {}

  /**
   * One combination.
   *
   * @param values one for each axis
   * @param results those of the seeds that have finished, with their totals only
   * @param failure why a seed could not be run
   */
  public record Point(List<String> values, List<Result> results, Optional<String> failure) {
    /** The point's runs; empty if a seed has failed or none has finished. */
    public Optional<SeedResults> runs() {
      return failure.isPresent() || results.isEmpty()
          ? Optional.empty()
          : Optional.of(new SeedResults(results));
    }
  }

  /** The points along the first axis, for each value of the second. */
  public List<List<Point>> lines() {
    int length = axes.get(0).values().size();
    return IntStream.range(0, points.size() / length)
        .mapToObj(line -> points.subList(line * length, (line + 1) * length))
        .toList();
  }

  /** The runs of the points that have any. */
  public List<SeedResults> runs() {
    return points.stream().flatMap(point -> point.runs().stream()).toList();
  }

  public boolean hasObjectives() {
    return runs().stream().anyMatch(runs -> !runs.scores().isEmpty());
  }

  /** Whether a point ran and missed an objective or, without any, did not carry the load. */
  public boolean fails(Point point) {
    return point
        .runs()
        .filter(runs -> hasObjectives() ? !runs.allMet() : !RunVerdict.of(runs).copes())
        .isPresent();
  }

  /** Pairs each axis with its value, as NAME=VALUE. */
  public static List<String> assignments(List<Axis> axes, List<String> values) {
    return IntStream.range(0, axes.size())
        .mapToObj(i -> axes.get(i).name() + "=" + values.get(i))
        .toList();
  }
}
