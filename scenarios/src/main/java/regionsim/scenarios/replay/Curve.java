package regionsim.scenarios.replay;

import java.util.ArrayList;
import java.util.List;
import regionsim.scenario.Rate;

/**
 * One pass of a recorded rate.
 *
 * @param steps the first is at 0, and each holds until the next
 * @param length in seconds
 */
public record Curve(List<Rate.Point> steps, double length) {
  /** The steps are bounded because a run keeps them all, and each is an event. */
  public static final int MAX_STEPS = 1_000_000;

  /**
   * Repeats the curve as far as the run goes, with no load after the last pass. Throws {@link
   * IllegalArgumentException} if that takes too many steps.
   */
  public Rate.Plain played(int repeat, double scale, double duration) {
    List<Rate.Point> points = new ArrayList<>();
    double last = -1;
    for (int pass = 0; pass < repeat && pass * length < duration; pass++) {
      for (Rate.Point step : steps) {
        if (step.rate() != last) {
          points.add(new Rate.Point(pass * length + step.at(), step.rate() * scale));
          last = step.rate();
        }
      }
      if (points.size() > MAX_STEPS) {
        throw new IllegalArgumentException(
            "the rate changes over 1,000,000 times in the run; repeat it less often, or export it at a longer interval");
      }
    }
    if (repeat * length < duration) {
      points.add(new Rate.Point(repeat * length, 0));
    }
    return new Rate.Steps(List.copyOf(points), repeat * length < duration ? 0 : scale * mean());
  }

  private double mean() {
    double sum = 0;
    for (int i = 0; i < steps.size(); i++) {
      double end = i + 1 < steps.size() ? steps.get(i + 1).at() : length;
      sum += steps.get(i).rate() * (end - steps.get(i).at());
    }
    return sum / length;
  }
}
