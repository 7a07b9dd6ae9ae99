package regionsim.studies.text;

import java.util.List;
import regionsim.result.Result;
import regionsim.scenario.Objective;
import regionsim.studies.objectives.Check;
import regionsim.studies.runs.Score;
import regionsim.studies.runs.SeedResults;

/**
 * One objective's verdict, ready to show.
 *
 * @param objective such as {@code put p99 < 50ms}
 * @param measured such as {@code 72 ms at 0:14:10}
 * @param margin such as {@code 44% over} or {@code 20% to spare}; empty where a limit of 0 or the
 *     lack of a value leaves none
 */
public record ObjectiveText(String objective, boolean met, String measured, String margin) {
  /** The text of each of a run's objectives, if it has any. */
  public static List<ObjectiveText> of(Result result) {
    return Check.of(result).stream().map(ObjectiveText::of).toList();
  }

  /** Of several seeds, the worst decides, and the mean's interval follows the margin. */
  public static List<ObjectiveText> of(SeedResults runs) {
    return runs.scores().stream().map(ObjectiveText::of).toList();
  }

  private static ObjectiveText of(Score score) {
    ObjectiveText worst = of(score.worst());
    int seeds = score.bySeed().size();
    if (!score.measured().varies()) {
      return worst;
    }
    String spread =
        "mean "
            + Intervals.brief(score.measured(), value -> value(score.objective(), value))
            + (score.met() ? "" : ", missed on " + score.misses() + " of " + seeds + " seeds");
    return new ObjectiveText(
        worst.objective,
        worst.met,
        "at worst " + worst.measured,
        worst.margin.isEmpty() ? spread : worst.margin + "; " + spread);
  }

  public static ObjectiveText of(Check check) {
    String when =
        check.reading().at().isPresent() && !check.met()
            ? " at " + Units.moment(check.reading().at().getAsDouble())
            : "";
    return new ObjectiveText(
        Words.printable(check.objective().text()),
        check.met(),
        value(check.objective(), check.measured()) + when,
        margin(check));
  }

  /** Such as {@code 1 of 3 objectives is missed.} */
  public static String headline(List<ObjectiveText> all) {
    long missed = all.stream().filter(each -> !each.met()).count();
    if (all.size() == 1) {
      return missed == 0 ? "The objective is met." : "The objective is missed.";
    }
    return missed == 0
        ? (all.size() == 2 ? "Both" : "All " + all.size()) + " objectives are met."
        : missed + " of " + all.size() + " objectives " + (missed == 1 ? "is" : "are") + " missed.";
  }

  /** A value in the objective's unit. */
  public static String value(Objective objective, double value) {
    if (!Double.isFinite(value)) {
      return Double.isNaN(value) ? "no requests" : "never answered";
    }
    if (!(objective.metric() instanceof Objective.Figure figure)) {
      return Units.duration(value);
    }
    return switch (figure) {
      case FAILED, STALLS, REGIONS_PER_SERVER -> Units.amount(value);
      case FAILED_SHARE, STALL_SHARE, DISK_SHARE -> Units.percent(value);
      case STALL_TIME -> Units.duration(value);
      case DISK_BYTES -> Units.bytes(value);
      case SKEW -> Units.number(value);
    };
  }

  public String verdict() {
    return met ? "met" : "missed";
  }

  /** The measured value and the margin together. */
  public String detail() {
    return margin.isEmpty() ? measured : measured + ", " + margin;
  }

  private static String margin(Check check) {
    double margin = check.margin();
    if (check.limit() == 0 || !Double.isFinite(margin)) {
      return "";
    }
    if (margin <= -1) {
      return Units.number(1 - margin) + " times the limit";
    }
    return margin == 0
        ? "at the limit"
        : Units.percent(Math.abs(margin)) + (margin < 0 ? " over" : " to spare");
  }
}
