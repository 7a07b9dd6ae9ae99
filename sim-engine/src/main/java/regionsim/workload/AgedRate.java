package regionsim.workload;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Rate;
import regionsim.scenario.Read;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;

/**
 * The rate of a workload that began before time zero, with a table that is given only by its age.
 * Steps, growth and a total of rows count from that beginning. What repeats keeps to the run's
 * clock.
 */
public final class AgedRate {
  private final Rate stated;
  private final double age;
  private final double startOfWeek;

  public AgedRate(Workload workload, Scenario scenario) {
    age = ageOf(workload, scenario);
    // Before time zero, a load that goes as fast as it can has the speed that is guessed for it.
    stated =
        age > 0 && workload.pace() instanceof Workload.Pace.FlatOut load
            ? new Rate.Limited(workload.rate().unlimited(), load.requests())
            : workload.rate();
    if (stated.unlimited() instanceof Rate.Shaped shaped
        && shaped.growth().filter(this::isAbsurd).isPresent()) {
      throw new LimitExceededException(
          "workload "
              + workload.name()
              + " grows or declines by a factor of over 1,000,000 in the age of its table; lower the age or the growth");
    }
    OffsetDateTime start = scenario.start();
    double days = (start.getDayOfWeek().getValue() - 1) * PeriodicSteps.DAY;
    startOfWeek = days + start.toLocalTime().toNanoOfDay() / 1e9;
  }

  /** A workload is as old as the oldest such table that it writes or reads; 0 if there is none. */
  public static double ageOf(Workload workload, Scenario scenario) {
    return Stream.concat(
            workload.writes().stream().map(Write::table),
            workload.reads().stream().map(Read::table))
        .mapToDouble(table -> scenario.table(table).ageOfWorkloads())
        .max()
        .orElse(0);
  }

  /** What it sent before time zero. A recording is taken to have played all that while. */
  public PastRequests past() {
    if (age == 0 || stated instanceof Rate.Following) {
      return PastRequests.NONE;
    }
    double week = PeriodicSteps.WEEK;
    double began = ((startOfWeek - age) % week + week) % week;
    return new PastRequests(age, RateCurve.of(fromAgeZero(stated.unending()), began, age));
  }

  /** Its rate from time zero on. */
  RateCurve run(double duration) {
    return RateCurve.of(age == 0 ? stated : fromTimeZero(stated), startOfWeek, duration);
  }

  private boolean isAbsurd(Rate.Growth growth) {
    return Math.abs(StrictMath.log10(growth.factorAfter(age))) > 6;
  }

  private Rate fromAgeZero(Rate rate) {
    if (rate instanceof Rate.Limited limited) {
      return new Rate.Limited(fromAgeZero(limited.rate()), limited.requests());
    }
    return rate instanceof Rate.Shaped shaped
        ? new Rate.Shaped(shaped.base(), shaped.weekdays(), bursts(shaped, age, 1), shaped.growth())
        : rate;
  }

  private Rate fromTimeZero(Rate rate) {
    if (rate instanceof Rate.Limited limited) {
      double left = limited.requests() - past().requests();
      return left < 0.5 ? Rate.constant(0) : new Rate.Limited(fromTimeZero(limited.rate()), left);
    }
    if (rate instanceof Rate.Shaped shaped) {
      double grown = shaped.growth().map(growth -> growth.factorAfter(age)).orElse(1.0);
      return new Rate.Shaped(
          remaining(shaped.base()).times(grown),
          shaped.weekdays(),
          bursts(shaped, 0, grown),
          shaped.growth());
    }
    return remaining((Rate.Plain) rate);
  }

  private Rate.Plain remaining(Rate.Plain rate) {
    if (!(rate instanceof Rate.Steps steps) || steps.isRecording()) {
      return rate;
    }
    List<Rate.Point> points = new ArrayList<>();
    for (Rate.Point point : steps.points()) {
      if (point.at() <= age) {
        points.clear();
      }
      points.add(new Rate.Point(Math.max(0, point.at() - age), point.rate()));
    }
    return new Rate.Steps(points);
  }

  private static List<Rate.Burst> bursts(Rate.Shaped shaped, double later, double grown) {
    return shaped.bursts().stream()
        .map(
            burst ->
                new Rate.Burst(
                    burst.at() + later,
                    burst.every(),
                    burst.length(),
                    burst.factor(),
                    burst.rate() * grown))
        .toList();
  }
}
