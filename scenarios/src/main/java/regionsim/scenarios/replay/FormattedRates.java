package regionsim.scenarios.replay;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one file's rates as a dashboard prints them: 1.20 K ops/s, 1,200 or 1.200,5. */
final class FormattedRates {
  private static final Pattern GAP =
      Pattern.compile("(?i)|null|nan|none|undefined|#?n/?a|no data|[-\u2013\u2014]");
  private static final Pattern RATE =
      Pattern.compile(
          "\\+?(?<digits>[\\d.,][\\d.,'\u2019\\h]{0,40}?)(?<exponent>[eE][+-]?\\d{1,3})?\\h*"
              + "(?<factor>Mil|Bil|[kKMGm])??\\h*(?<unit>[\\p{L}/%][\\p{L}/%\\h]*)??");
  private static final String THINGS =
      "(?:ops?|operations?|req|reqs|requests?|c|counts?|rd|reads?|wr|writes?|puts?|gets?|rows?|rec|records?|evt|events?|msg|messages?|io)";
  private static final Pattern UNIT =
      Pattern.compile(
          "(?<factor>Mil|Bil|[kKMGm])??\\h*(?i:"
              + THINGS
              + "?\\h*(?:(?:/|per)\\h*(?<per>s|sec|second|m|min|minute|h|hour))?"
              + "|(?:[cqtrwo]|io|req)p(?<short>[sm]))");
  private static final Pattern PERIOD =
      Pattern.compile("(?i)(?:/\\h?|(?<![a-z])per[\\h_])(min|minute|hour)(?![a-z\\d])");
  private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Map<String, Double> FACTORS =
      Map.of("m", 1e-3, "k", 1e3, "K", 1e3, "M", 1e6, "Mil", 1e6, "G", 1e9, "Bil", 1e9);

  private final Optional<Character> decimal;

  /** If the values do not show the decimal mark, a comma-separated file is taken to have dots. */
  FormattedRates(Optional<Character> given, char separator, Stream<String> values) {
    decimal =
        given
            .or(() -> values.flatMap(value -> markIn(value).stream()).findFirst())
            .or(() -> separator == ',' ? Optional.of('.') : Optional.empty());
  }

  static boolean isGap(String text) {
    return GAP.matcher(text).matches();
  }

  static boolean couldBe(String text) {
    return RATE.matcher(text).matches();
  }

  private static Optional<Character> markIn(String text) {
    Matcher rate = RATE.matcher(text);
    String digits = rate.matches() ? rate.group("digits") : "";
    int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
    if (last < 0 || GROUPED.matcher(digits).matches()) {
      return Optional.empty();
    }
    char mark = digits.charAt(last);
    return Optional.of(digits.indexOf(mark) == last ? mark : other(mark));
  }

  /** The period that a series' name gives, as "writes/min" does; or else a second. */
  static String periodIn(String name) {
    Matcher period = PERIOD.matcher(name);
    return period.find() ? period.group(1) : "s";
  }

  /**
   * Parses a rate into requests a second. Throws {@link IllegalArgumentException} or {@link
   * AmbiguityException}.
   *
   * @param period the period to assume for a value that has no unit of its own
   */
  double parse(String text, String period) {
    Matcher rate = RATE.matcher(text);
    Matcher unit =
        UNIT.matcher(
            rate.matches()
                ? text.substring(Math.max(rate.end("digits"), rate.end("exponent")))
                    .replaceAll("\\h", " ")
                    .strip()
                : "?");
    if (!unit.matches()) {
      throw new IllegalArgumentException(
          "'%s' is not a rate of requests, such as 1200 or 1.2 K ops/s".formatted(text));
    }
    String per =
        Objects.requireNonNullElse(
            unit.group("per"), Objects.requireNonNullElse(unit.group("short"), period));
    double seconds =
        switch (Character.toLowerCase(per.charAt(0))) {
          case 'm' -> 60;
          case 'h' -> 3600;
          default -> 1;
        };
    String number =
        plain(rate.group("digits"), text) + Objects.requireNonNullElse(rate.group("exponent"), "");
    return Double.parseDouble(number)
        * FACTORS.getOrDefault(String.valueOf(unit.group("factor")), 1.0)
        / seconds;
  }

  private String plain(String digits, String text) {
    if (decimal.isEmpty() && GROUPED.matcher(digits).matches()) {
      throw new AmbiguityException(
          "'%s' could have a decimal mark or a thousands separator; add decimal: '.' or decimal: ','"
              .formatted(text));
    }
    char mark = decimal.orElse('.');
    String grouped =
        digits.replace(other(mark), ' ').replace(mark, '.').replaceAll("['\u2019\\h]", " ");
    if (!grouped.matches("(\\d+|\\d{1,3}( \\d{2,3})* \\d{3})(\\.\\d*)?|\\.\\d+")) {
      throw new IllegalArgumentException(
          "'%s' is not a number with the decimal mark '%s'".formatted(text, mark));
    }
    return grouped.replace(" ", "");
  }

  private static char other(char mark) {
    return mark == '.' ? ',' : '.';
  }
}
