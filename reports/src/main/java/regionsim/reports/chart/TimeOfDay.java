package regionsim.reports.chart;

import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import regionsim.studies.text.Units;

/** The hours of the day that label a time axis, below the times since the start. */
record TimeOfDay(OffsetDateTime start, double duration) {
  private static final DateTimeFormatter START =
      DateTimeFormatter.ofPattern("EEE yyyy-MM-dd HH:mm OOOO", Locale.US);
  private static final List<Integer> HOUR_STEPS = List.of(1, 2, 3, 4, 6, 12);
  private static final int MOST_TICKS = 30;

  /** In a shorter run the time since the start tells more. */
  private static final long SHORTEST = 6 * Units.HOUR;

  String startText() {
    return START.format(start).replace("GMT", "UTC");
  }

  /** Hours of the day in the start's zone; none if the run is too short or too long for them. */
  List<Scale.Tick> hours() {
    return HOUR_STEPS.stream()
        .map(hours -> hours * Units.HOUR)
        .filter(step -> duration >= SHORTEST && duration <= step * MOST_TICKS)
        .findFirst()
        .map(this::every)
        .orElse(List.of());
  }

  private List<Scale.Tick> every(long step) {
    long sinceMidnight = start.toLocalTime().toSecondOfDay();
    List<Scale.Tick> ticks = new ArrayList<>();
    for (long time = Math.floorMod(-sinceMidnight, step); time <= duration; time += step) {
      String hour = String.format(Locale.ROOT, "%02d", start.plusSeconds(time).getHour());
      ticks.add(new Scale.Tick((double) time, hour));
    }
    return ticks;
  }
}
