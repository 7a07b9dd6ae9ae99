package regionsim.studies.compare;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import regionsim.studies.runs.Sample;

/**
 * Which design is best, and on what evidence.
 *
 * @param winners one design, those that tie, or none
 * @param ruledOut the designs that do not carry the load, or miss objectives that another meets
 * @param lead empty unless a criterion chose between several designs that were not ruled out
 * @param closest if none carries the load, those that came nearest by their requests
 */
public record Decision(
    Kind kind,
    List<Design> winners,
    List<Design> ruledOut,
    Optional<Lead> lead,
    List<Design> closest) {
  /** How clear the decision is. */
  public enum Kind {
    WINNER,
    TIE,
    NONE_COPES,
    NOT_COMPARABLE
  }

  /** A figure by which designs are ranked; less is better. The topic is its label in short. */
  public record Criterion(String topic, String label, Unit unit, ToDoubleFunction<Design> value) {
    public Sample of(Design design) {
      return design.sample(value);
    }
  }

  /** The criterion that was tried first, and the one in which the winner beat the runner-up. */
  public record Lead(Criterion first, Criterion deciding, Design runnerUp) {}
}
