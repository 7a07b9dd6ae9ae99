package regionsim.studies.plan;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to change a cluster, from the gentlest step to the strongest.
 *
 * @param subject levers with the same one exclude each other
 */
record Adjustment(String subject, List<Change> steps) {
  /** A lever at one of its steps. */
  record Pull(Adjustment lever, int step) {
    Change change() {
      return lever.steps.get(step);
    }
  }

  Stream<Pull> pulls() {
    return IntStream.range(0, steps.size()).mapToObj(step -> new Pull(this, step));
  }
}
