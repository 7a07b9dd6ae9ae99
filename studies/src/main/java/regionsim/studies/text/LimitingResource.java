package regionsim.studies.text;

import java.util.Optional;
import regionsim.result.Blame;
import regionsim.scenario.Objective;
import regionsim.studies.objectives.Check;

/**
 * What made a scenario miss an objective.
 *
 * @param resource such as {@code Processors busy}
 * @param place where, if that is known
 */
public record LimitingResource(Check check, String resource, String place, String remedy) {
  public static LimitingResource of(Check check) {
    if (Double.isNaN(check.measured())) {
      return new LimitingResource(
          check, "No requests", "", "Give the operation a rate after the warm-up.");
    }
    if (!(check.objective().metric() instanceof Objective.Figure figure)) {
      return of(check, check.reading().blame())
          .orElse(
              new LimitingResource(
                  check,
                  "Service time",
                  "",
                  "Requests take this long without any queue. Ask less of each, or use faster hardware."));
    }
    return switch (figure) {
      case DISK_BYTES, DISK_SHARE ->
          new LimitingResource(
              check, "Disk space", "", "Add capacity, compress, or keep rows for less time.");
      case REGIONS_PER_SERVER ->
          new LimitingResource(
              check, "Region count", "", "Add servers, or let regions grow larger.");
      case SKEW ->
          new LimitingResource(
              check,
              "Spread of the keys",
              "",
              "Pre-split the table, or put a bucket before its rowkey.");
      case FAILED, FAILED_SHARE, STALLS, STALL_TIME, STALL_SHARE ->
          of(check, check.reading().blame())
              .orElse(
                  new LimitingResource(
                      check, "Refused writes", "", "A run's report gives each spike's cause."));
    };
  }

  private static Optional<LimitingResource> of(Check check, Optional<Blame> cause) {
    return cause.map(
        blame ->
            new LimitingResource(
                check,
                CauseText.of(blame.cause()).label(),
                CauseText.place(blame, 24),
                CauseText.remedy(blame.cause())));
  }

  /** The resource and its place, to stand within a sentence. */
  public String cause() {
    return Words.uncapitalised(resource) + (place.isEmpty() ? "" : " (" + place + ")");
  }

  /** Such as {@code 'put p99 < 50ms' is missed with 2 s: processors busy (rs1).} */
  public String sentence() {
    ObjectiveText text = ObjectiveText.of(check);
    return "'%s' is missed with %s: %s.".formatted(text.objective(), text.measured(), cause());
  }
}
