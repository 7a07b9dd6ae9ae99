package regionsim.scenarios.replay;

import java.util.List;
import java.util.Optional;
import regionsim.scenarios.tree.YamlValue;

/**
 * What a scenario says of how a file is written; what it leaves out is told from the file.
 *
 * @param unitMillis the unit of times that are plain numbers
 * @param dayFirst whether 03/04/2026 is in April
 * @param skipMalformed whether a row that cannot be read is a warning, and not an error
 */
public record Format(
    Optional<Character> separator,
    Optional<Double> unitMillis,
    Optional<Boolean> dayFirst,
    boolean skipMalformed) {

  public static Optional<Character> readSeparator(YamlValue separator) {
    return separator
        .optionalOneOf("separator", List.of(",", ";", "|", "tab", "space"))
        .map(text -> text.equals("tab") ? '\t' : text.equals("space") ? ' ' : text.charAt(0));
  }
}
