package regionsim.reports.compare;

import java.util.List;
import regionsim.studies.text.Words;

/**
 * Which design is best, and why.
 *
 * @param winners one, those that tie, or none
 */
public record Decision(Kind kind, List<Design> winners, String reason) {
  /** How clear it is. */
  public enum Kind {
    WINNER,
    TIE,
    NONE_COPES,
    NOT_COMPARABLE
  }

  public String headline() {
    return switch (kind) {
      case WINNER -> names(winners) + " wins";
      case TIE -> names(winners) + " tie";
      case NONE_COPES -> "No design carries the load";
      case NOT_COMPARABLE -> "No winner";
    };
  }

  static String names(List<Design> designs) {
    return Words.listed(designs.stream().map(Design::label).toList());
  }
}
