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
  /** Where it is shown. Less is better, for the main ones and the details. */
  public enum Role {
    /** In the terminal too. */
    MAIN,
    /** On the page and in the files. */
    DETAIL,
    /** As context, and in the terminal too where designs clearly differ, since it may tell why. */
    CLUE,
    /** As a detail, but it is never a price. */
    CONTEXT;

    boolean isJudged() {
      return this == MAIN || this == DETAIL;
    }
  }
}
