package regionsim.studies.check;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import regionsim.result.Event;
import regionsim.scenario.Scenario;
import regionsim.studies.runs.RefusedInputException;

/**
 * How a run is laid over a cluster's files. Times are those of the {@link Observed}.
 *
 * @param zero when the run begins
 * @param span the time that both cover
 */
public record CheckedTime(double zero, Anchor anchor, TimeSpan span) {
  /** A scenario that starts at the very end of its files is of the time after them. */
  private static final double LEAST_SHARE = 0.02;

  /** What decided when the run begins. */
  public enum Anchor {
    /** The user named the time. */
    ASKED,
    /** The scenario's own start falls where the files are. */
    SCENARIO,
    /** The logs show empty MemStores starting to fill. */
    FIRST_WRITES,
    FIRST_DUMP,
    FIRST_LINE
  }

  /** What the user asked for, on the files' clock. */
  public record Asked(Optional<OffsetDateTime> from, Optional<OffsetDateTime> to) {}

  /**
   * Chooses the time.
   *
   * @param dated whether the scenario names its start, itself or through a replay
   */
  public static CheckedTime of(Scenario scenario, boolean dated, Observed observed, Asked asked) {
    TimeSpan files =
        observed
            .span()
            .filter(span -> span.length() >= 1)
            .orElseThrow(
                () ->
                    new RefusedInputException(
                        "FILE",
                        "the files cover no time; give a log, a metric export, or two dumps of one server"));
    TimeSpan covered =
        new TimeSpan(
            files.from(),
            Math.min(files.to(), asked.to().map(observed::timeOf).orElse(files.to())));
    double start = observed.timeOf(scenario.start());
    OptionalDouble firstWrites = firstWrites(observed);
    boolean empty =
        scenario.tables().stream()
            .allMatch(
                table ->
                    table.existing().filter(data -> data.bytes() > 0 || !data.sized()).isEmpty());
    Optional<Double> dump =
        observed.dumpTimes().stream().findFirst().filter(first -> first < covered.middle());
    CheckedTime time;
    if (asked.from().isPresent()) {
      time = from(observed.timeOf(asked.from().get()), Anchor.ASKED, covered);
    } else if (dated
        && start < covered.to() - LEAST_SHARE * covered.length()
        && start + scenario.duration() > covered.from()) {
      time = from(start, Anchor.SCENARIO, covered);
    } else if (firstWrites.isPresent() && (empty || dump.isEmpty())) {
      time = from(firstWrites.getAsDouble(), Anchor.FIRST_WRITES, covered);
    } else if (dump.isPresent()) {
      time = from(dump.get(), Anchor.FIRST_DUMP, covered);
    } else {
      time = from(covered.from(), Anchor.FIRST_LINE, covered);
    }
    if (time.span.length() < 1) {
      throw new RefusedInputException(
          "--from and --to",
          "choose a span that meets the files, which go from %s to %s"
              .formatted(
                  observed.clock(files.from()).toLocalDateTime(),
                  observed.clock(files.to()).toLocalDateTime()));
    }
    return time;
  }

  private static CheckedTime from(double zero, Anchor anchor, TimeSpan covered) {
    return new CheckedTime(
        zero, anchor, new TimeSpan(Math.max(zero, covered.from()), covered.to()));
  }

  /** The first half of the time, which ends at a dump if one is near the middle. */
  public TimeSpan firstPart(Observed observed) {
    double reach = observed.logs().isPresent() ? span.length() / 6 : span.length() / 3;
    double end =
        observed.dumpTimes().stream()
            .filter(time -> Math.abs(time - span.middle()) <= reach)
            .min(Comparator.comparingDouble(time -> Math.abs(time - span.middle())))
            .orElse(span.middle());
    return new TimeSpan(span.from(), end);
  }

  /** The changes that make a scenario run until the end of a span, and measure only that span. */
  List<String> changes(Observed observed, TimeSpan measured) {
    long before = Math.round((measured.from() - zero) * 1000);
    return List.of(
        "start=" + DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(observed.clock(zero)),
        "duration=" + Math.round((measured.to() - zero) * 1000) + "ms",
        "warm_up=" + (before > 0 ? before + "ms" : "null"),
        "window=null",
        "objectives=null");
  }

  /**
   * A log that begins before the load says nothing when the load begins. But the first store to
   * flush had been filling since then, at the pace that its next flush shows.
   */
  private static OptionalDouble firstWrites(Observed observed) {
    Optional<Observed.Logs> logs = observed.logs().filter(each -> each.opened().isPresent());
    if (logs.isEmpty()) {
      return OptionalDouble.empty();
    }
    double opened = logs.get().opened().getAsDouble();
    List<Event> flushes =
        logs.get().events().stream()
            .filter(event -> event.kind() == Event.Kind.FLUSH && event.bytesIn() > 0)
            .toList();
    for (Event next : flushes.stream().skip(1).toList()) {
      Event first = flushes.get(0);
      if (EventFigures.store(next).equals(EventFigures.store(first))) {
        return OptionalDouble.of(
            Math.max(opened, first.time() - first.bytesIn() / EventFigures.pace(first, next)));
      }
    }
    return OptionalDouble.of(opened);
  }
}
