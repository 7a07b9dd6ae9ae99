package regionsim.api;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import regionsim.result.Blame;
import regionsim.scenario.Objective;
import regionsim.studies.objectives.Check;

/** Puts a check into the API's terms, and into words with the units of a scenario file. */
final class Verdicts {
  private static final MathContext DIGITS = new MathContext(4);

  private Verdicts() {}

  static Verdict of(Check check) {
    String objective = check.objective().text();
    String summary = (check.met() ? "met     " : "MISSED  ") + objective + ": " + measured(check);
    if (!check.met()) {
      summary += when(check) + check.reading().blame().map(Verdicts::cause).orElse("");
    }
    return new Verdict(objective, check.met(), check.measured(), check.limit(), summary);
  }

  private static String measured(Check check) {
    double value = check.measured();
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "no requests to measure" : "never answered";
    }
    if (!(check.objective().metric() instanceof Objective.Figure figure)) {
      return time(value);
    }
    return switch (figure) {
      case STALL_TIME -> time(value);
      case FAILED_SHARE, STALL_SHARE, DISK_SHARE -> number(100 * value) + "%";
      case DISK_BYTES -> number(value / (1L << 30)) + "GB";
      case FAILED, STALLS, REGIONS_PER_SERVER -> Long.toString(Math.round(value));
      case SKEW -> number(value);
    };
  }

  private static String when(Check check) {
    OptionalDouble at = check.reading().at();
    return at.isPresent() ? ", worst at " + Math.round(at.getAsDouble()) + "s" : "";
  }

  private static String cause(Blame blame) {
    return "; cause: "
        + blame.cause().name().toLowerCase(Locale.ROOT)
        + (blame.server().isEmpty() ? "" : " on " + blame.server())
        + (blame.table().isEmpty()
            ? ""
            : ", in the region of " + blame.table() + " from '" + blame.region() + "'");
  }

  private static String time(double seconds) {
    return seconds > 0 && seconds < 1 ? number(1000 * seconds) + "ms" : number(seconds) + "s";
  }

  private static String number(double value) {
    return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
