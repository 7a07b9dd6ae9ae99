package regionsim.reports.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One measure of every design.
 *
 * @param values NaN for a design to which it does not apply
 * @param rivals the designs whose values count as a standard: those that did the work
 */
public record Row(Measure<?> measure, List<Double> values, List<Integer> rivals) {
  public String text(int design) {
    return measure.unit().text(values.get(design));
  }

  /** Whether it earns a line in the terminal. */
  public boolean isMain() {
    boolean oneSize = measure.equals(Measures.SERVERS) && values.stream().distinct().count() == 1;
    return measure.role() == Measure.Role.MAIN && !oneSize && applies();
  }

  /** Whether any design has a value. */
  public boolean applies() {
    return values.stream().anyMatch(value -> !value.isNaN());
  }

  /** Whether the design is level with the best, where some other is clearly worse. */
  public boolean isBest(int design) {
    return measure.role() != Measure.Role.CONTEXT
        && rivals.contains(design)
        && betterThan(design).isEmpty()
        && values.stream().anyMatch(other -> measure.unit().exceeds(other, values.get(design)));
  }

  /** The best rival, if it is clearly better than the design. */
  Optional<Integer> betterThan(int design) {
    return rivals.stream()
        .filter(rival -> measure.unit().exceeds(values.get(design), values.get(rival)))
        .min(Comparator.comparing(values::get));
  }
}
