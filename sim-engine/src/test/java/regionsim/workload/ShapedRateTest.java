package regionsim.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Rate;

class ShapedRateTest {
  private static final double HOUR = 3600;
  private static final double DAY = 24 * HOUR;
  private static final double YEAR = 365 * DAY;
  private static final List<Double> WEEKEND = List.of(1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 0.0);
  private static final Rate.Daily DAILY =
      new Rate.Daily(List.of(new Rate.Point(4 * HOUR, 200), new Rate.Point(20 * HOUR, 800)));

  private static Rate bursting(Rate.Plain base, Rate.Burst... bursts) {
    return new Rate.Shaped(base, List.of(), List.of(bursts), Optional.empty());
  }

  private static double rateAt(RateCurve curve, double time) {
    return curve.dueBefore(time + 1) - curve.dueBefore(time);
  }

  @Test
  void growthCompoundsAndKeepsItsTotal() {
    Optional<Rate.Growth> doubling = Optional.of(new Rate.Growth(1, DAY));
    RateCurve curve =
        RateCurve.of(
            new Rate.Shaped(Rate.constant(10), List.of(), List.of(), doubling), 0, 3 * DAY);
    assertThat(rateAt(curve, 2 * DAY)).isCloseTo(40, withinPercentage(0.6));
    assertThat(curve.dueBefore(3 * DAY)).isCloseTo(70 * DAY / Math.log(2), withinPercentage(0.01));
  }

  @Test
  void weekdaysAndWeeklyCurvesFollowTheCalendar() {
    double fridayNoon = 4.5 * DAY;
    RateCurve days =
        RateCurve.of(
            new Rate.Shaped(Rate.constant(10), WEEKEND, List.of(), Optional.empty()),
            fridayNoon,
            YEAR);
    assertThat(List.of(0.0, 1.0, 2.0, 3.0, 8.0))
        .map(day -> rateAt(days, day * DAY))
        .containsExactly(10.0, 5.0, 0.0, 10.0, 5.0);

    Rate weekly = new Rate.Weekly(List.of(new Rate.Point(0, 0), new Rate.Point(5 * DAY, 100)));
    RateCurve lines = RateCurve.of(weekly, fridayNoon, YEAR);
    assertThat(rateAt(lines, 1.5 * DAY)).isCloseTo(50, within(0.6));
    assertThat(lines.dueBefore(14 * DAY)).isCloseTo(50 * 14 * DAY, within(1e-3));
  }

  @Test
  void aBurstReplacesOrMultipliesTheRate() {
    RateCurve curve =
        RateCurve.of(
            bursting(
                Rate.constant(10),
                new Rate.Burst(50, 60, 20, 0, 100),
                new Rate.Burst(0, 120, 30, 3, 0)),
            0,
            DAY);
    assertThat(List.of(5.0, 15.0, 35.0, 55.0, 65.0, 75.0, 125.0))
        .map(time -> rateAt(curve, time))
        .containsExactly(300.0, 30.0, 10.0, 100.0, 100.0, 10.0, 300.0);
  }

  @Test
  void aLimitEndsTheSteps() {
    RateCurve curve = RateCurve.of(new Rate.Limited(DAILY, 1e8), 0, YEAR);
    assertThat(curve.dueBefore(YEAR)).isEqualTo(1e8);
    assertThat(curve.timeOf(1e8 - 1)).isBetween(2 * DAY, 3 * DAY);
    assertThat(curve.timeOf(1e8)).isInfinite();
    assertThat(curve.startOf(1000)).isInfinite();
  }

  @Test
  void stepsTotalsAndTimesAgreeInAnyCombination() {
    SplittableRandom random = new SplittableRandom(1);
    Rate.Plain steps =
        new Rate.Steps(
            List.of(
                new Rate.Point(HOUR, 50), new Rate.Point(2 * DAY, 0), new Rate.Point(3 * DAY, 7)));
    for (int i = 0; i < 40; i++) {
      double every = random.nextBoolean() ? 6 * HOUR : random.nextDouble(HOUR, DAY);
      Rate.Burst burst =
          new Rate.Burst(
              random.nextDouble(every),
              every,
              random.nextDouble(every),
              i % 3,
              i % 3 == 0 ? 900 : 0);
      Optional<Rate.Growth> growth =
          Optional.of(new Rate.Growth(random.nextDouble(-0.2, 0.2), DAY));
      Rate rate =
          new Rate.Shaped(
              random.nextBoolean() ? DAILY : steps,
              random.nextBoolean() ? WEEKEND : List.of(),
              List.of(burst),
              growth.filter(g -> random.nextBoolean()));
      walk(
          RateCurve.of(
              i % 4 == 0 ? new Rate.Limited(rate, 3e6) : rate,
              random.nextDouble(7 * DAY),
              10 * DAY));
    }
  }

  private static void walk(RateCurve curve) {
    double total = 0;
    for (long step = 0; curve.startOf(step) < 10 * DAY; step++) {
      double start = curve.startOf(step);
      double half = (Math.min(10 * DAY, curve.startOf(step + 1)) - start) / 2;
      double due = total + half * curve.rateOf(step);
      assertThat(half).isNotNegative();
      assertThat(curve.dueBefore(start + half)).isCloseTo(due, within(0.01));
      if (half * curve.rateOf(step) > 1) {
        assertThat(curve.timeOf(due)).isCloseTo(start + half, within(0.01));
      }
      total += 2 * half * curve.rateOf(step);
    }
    assertThat(total).isPositive();
  }

  @Test
  void aCenturyIsHeldAsOneCycleUnlessItNeverRepeats() {
    RateCurve hourly =
        RateCurve.of(bursting(DAILY, new Rate.Burst(0, HOUR, 300, 2, 0)), 0, 100 * YEAR);
    assertThat(hourly.dueBefore(100 * YEAR))
        .isCloseTo(36_500 * hourly.dueBefore(DAY), withinPercentage(1e-9));
    assertThatThrownBy(
            () ->
                RateCurve.of(
                    bursting(DAILY, new Rate.Burst(0, 3601.001, 300, 2, 0)), 0, 100 * YEAR))
        .isInstanceOf(LimitExceededException.class);
  }
}
