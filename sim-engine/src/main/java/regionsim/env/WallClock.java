package regionsim.env;

import regionsim.clock.Chore;
import regionsim.scenario.Scenario;

/** Turns the seconds of a run into the epoch milliseconds and the hours that HBase would see. */
public record WallClock(long startMillis, long zoneMillis) {
  private static final long HOUR = 3_600_000;

  public static WallClock of(Scenario scenario) {
    return new WallClock(
        scenario.startMillis(), scenario.start().getOffset().getTotalSeconds() * 1000L);
  }

  public long millis(double time) {
    return startMillis + Math.round(time * 1000);
  }

  public double time(long millis) {
    return (double) (millis - startMillis) / 1000;
  }

  public int hourOfDay(double time) {
    return Math.floorMod(Math.floorDiv(millis(time) + zoneMillis, HOUR), 24);
  }

  /** Ticks in the last millisecond of each hour. */
  public Chore endsOfHours() {
    long intoHour = Math.floorMod(startMillis + zoneMillis, HOUR);
    return new Chore(time(startMillis - intoHour - 1), 3600);
  }
}
