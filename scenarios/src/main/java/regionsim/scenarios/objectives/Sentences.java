package regionsim.scenarios.objectives;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.scenario.Objective;
import regionsim.scenario.Subject;
import regionsim.settings.Quantity;

/** Takes an objective apart into its subject, metric, window, comparison and limit. */
record Sentences(Subjects subjects, OptionalDouble runWindow) {
  private static final int MAX_LENGTH = 500;
  private static final String EXAMPLE = "write, for example, put p99 < 50ms";
  private static final Pattern COMPARISON =
      Pattern.compile(
          "(?i)(?<atMost><=|=<|≤|==?| at most | within )|(?<above>>=?|≥| at least | above )"
              + "|<|＜| (?:under|below|less than|fewer than) ");
  private static final Pattern NONE = Pattern.compile("(?i)(?:no|zero) (.+)");
  private static final Pattern WINDOW =
      Pattern.compile(
          "(?i)(?:^|,? )\\(?(?:(?:(?:in|for|over) )?(?:every|each|any)|per|(?:in )?(?:the )?worst) "
              + "(?:window|(\\d[\\d.]* ?\\p{L}+|second|minute|hour|day)(?: window)?)\\)?(?= |$)");

  /** Parses an objective that was written as a key and its value. */
  Objective parse(String name, String limit) {
    boolean compares = COMPARISON.matcher(" " + limit).find();
    return parse(name + (compares ? " " : " <= ") + limit);
  }

  Objective parse(String typed) {
    if (typed.length() > MAX_LENGTH) {
      throw new IllegalArgumentException("is over " + MAX_LENGTH + " characters; " + EXAMPLE);
    }
    String text = typed.replaceAll("[\\h\\v]+", " ").strip();
    Matcher window = WINDOW.matcher(text);
    boolean windowed = window.find();
    double length = windowed ? windowLength(window) : Double.POSITIVE_INFINITY;
    String rest = (windowed ? window.replaceFirst("") : text).replaceFirst("(?i),? overall$", "");
    Matcher none = NONE.matcher(rest);
    if (none.matches() && !COMPARISON.matcher(rest).find()) {
      rest = none.group(1) + " = 0";
    }
    Matcher comparison = COMPARISON.matcher(rest);
    if (!comparison.find() || rest.substring(comparison.end()).isBlank()) {
      throw new IllegalArgumentException("'" + text + "' sets no limit; " + EXAMPLE);
    }
    if (comparison.group("above") != null) {
      throw new IllegalArgumentException(
          "'" + text + "' sets a lower limit, and an objective is an upper one; use < or <=");
    }
    Metrics.Found found =
        Metrics.find(
            rest.substring(0, comparison.start()).strip(),
            rest.substring(comparison.end()).strip(),
            length);
    Subject subject = subjects.resolve(found.rest(), found.metric());
    boolean inclusive = comparison.group("atMost") != null;
    if (found.limit() == 0 && !inclusive) {
      throw new IllegalArgumentException("nothing is below 0; for none at all, write = 0");
    }
    if (found.limit() > 0 && comparison.group().matches("=+")) {
      throw new IllegalArgumentException("'=' goes only with 0; for a limit, write < or <=");
    }
    return new Objective(text, found.metric(), subject, found.limit(), inclusive);
  }

  /** An objective's window must be a multiple of the run's, whose defaults divide a minute. */
  private double windowLength(Matcher window) {
    String given = window.group(1);
    if (given == null) {
      return 0;
    }
    Quantity<Double> time = Quantity.time(0.01, Quantity.NEVER);
    double length =
        time.parse(
            (Character.isDigit(given.charAt(0)) ? "" : "1") + given.toLowerCase(Locale.ROOT));
    double windows = length / runWindow.orElse(Objective.WINDOW);
    if (Math.abs(windows - Math.rint(windows)) > 1e-9 * windows) {
      throw new IllegalArgumentException(
          "its window must be a whole number of the run's; at the top level, write window: "
              + time.print(length));
    }
    return length;
  }
}
