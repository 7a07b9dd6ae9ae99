package regionsim.reports.compare;

import java.util.function.ToDoubleFunction;

/**
 * A figure that designs are compared by.
 *
 * @param column its name in compare.csv
 * @param value NaN where it does not apply
 */
public record Measure<T>(
    String column, String label, Unit unit, Role role, ToDoubleFunction<T> value) {
  /** Where it is shown. Less is better, for all but context. */
  public enum Role {
    /** In the terminal too. */
    MAIN,
    /** On the page and in the files. */
    DETAIL,
    /** As a detail, but it is never a price. */
    CONTEXT
  }
}
