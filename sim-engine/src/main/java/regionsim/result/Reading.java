package regionsim.result;

import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a run measured for one objective.
 *
 * @param value NaN if there was no request to measure; infinite for the latency of requests that
 *     failed before the limit had passed
 * @param at the start of the worst window or row, where one decides the value
 * @param blame what delayed or failed the requests most, if anything did
 */
public record Reading(double value, OptionalDouble at, Optional<Blame> blame) {
  public static Reading of(double value) {
    return new Reading(value, OptionalDouble.empty(), Optional.empty());
  }

  /** Returns the higher reading, or this one if they are equal. NaN is the lowest. */
  public Reading orWorse(Reading other) {
    return Double.isNaN(value) || other.value > value ? other : this;
  }
}
