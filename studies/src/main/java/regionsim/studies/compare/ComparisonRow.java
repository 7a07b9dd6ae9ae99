package regionsim.studies.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import regionsim.studies.runs.Sample;
import regionsim.studies.text.Intervals;

/**
 * One measure of every design.
 *
 * @param samples with a mean of NaN for a design to which it does not apply
 * @param rivals the designs whose values count as a standard: those that did the work
 */
public record ComparisonRow(Measure<?> measure, List<Sample> samples, List<Integer> rivals) {
  /** The means over the seeds. */
  public List<Double> values() {
    return samples.stream().map(Sample::mean).toList();
  }

  public String text(int design) {
    return Intervals.brief(samples.get(design), measure.unit()::text);
  }

  /** Whether the row earns a line in the terminal, whatever its values. */
  public boolean isMain() {
    boolean oneSize = measure.equals(Measures.SERVERS) && values().stream().distinct().count() == 1;
    return measure.role() == Measure.Role.MAIN && !oneSize && applies();
  }

  /** Whether the row is a main one, or a clue in which some design is clearly above another. */
  public boolean isMainOrTelling() {
    return isMain()
        || (measure.role() == Measure.Role.CLUE
            && samples.stream()
                .anyMatch(
                    one -> samples.stream().anyMatch(other -> measure.unit().exceeds(one, other))));
  }

  /** Whether any design has a value. */
  public boolean applies() {
    return values().stream().anyMatch(value -> !value.isNaN());
  }

  /** Whether the design is level with the best, where some other is clearly worse. */
  public boolean isBest(int design) {
    return measure.role().isJudged()
        && rivals.contains(design)
        && betterThan(design).isEmpty()
        && samples.stream().anyMatch(sample -> measure.unit().exceeds(sample, samples.get(design)));
  }

  /** The best rival, if it is clearly better than the design. */
  Optional<Integer> betterThan(int design) {
    return rivals.stream()
        .filter(rival -> measure.unit().exceeds(samples.get(design), samples.get(rival)))
        .min(Comparator.comparing(values()::get));
  }

  /** Whether both have a value, and the table shows two different ones. */
  boolean differs(int design, int other) {
    double one = samples.get(design).mean();
    double two = samples.get(other).mean();
    return !Double.isNaN(one + two) && !measure.unit().text(one).equals(measure.unit().text(two));
  }

  boolean isWithinNoise(int design, int other) {
    return samples.get(design).isWithinNoiseOf(samples.get(other));
  }
}
