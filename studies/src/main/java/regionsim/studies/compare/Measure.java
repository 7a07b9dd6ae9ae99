package regionsim.studies.compare;

import java.util.function.ToDoubleFunction;

/**
 * A figure that designs are compared by.
 *
 * @param column its name in compare.csv
 * @param value NaN where it does not apply
 */
public record Measure<T>(
    String column, String label, Unit unit, Role role, ToDoubleFunction<T> value) {
  /** Where a measure is shown. For a main measure or a detail, less is better. */
  public enum Role {
    /** It is shown everywhere, the terminal included. */
    MAIN,
    /** It is shown on the page and in the files. */
    DETAIL,
    /** It is context, but reaches the terminal where designs clearly differ, as it may tell why. */
    CLUE,
    /** It is shown like a detail, but never counts against a winner. */
    CONTEXT;

    boolean isJudged() {
      return this == MAIN || this == DETAIL;
    }
  }
}
