package regionsim.studies.plan;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to change a cluster, from the gentlest step to the strongest.
 *
 * @param subject the key or table that it changes; a candidate adjusts each subject only once
 */
record Adjustment(String subject, List<Change> steps) {
  /** An adjustment at one of its steps. */
  record Choice(Adjustment adjustment, int step) {
    Change change() {
      return adjustment.steps.get(step);
    }
  }

  Stream<Choice> choices() {
    return IntStream.range(0, steps.size()).mapToObj(step -> new Choice(this, step));
  }
}
