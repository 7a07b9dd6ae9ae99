package regionsim.reports.page;

import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import regionsim.scenario.Rate;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A rate in words. */
final class RateText {
  private RateText() {}

  static String of(Rate rate, String things) {
    if (rate instanceof Rate.Following following) {
      return "follows " + following.leader() + " after " + Units.duration(following.after());
    }
    if (rate instanceof Rate.Limited limited) {
      return of(limited.rate(), things) + ", ending after " + Units.count(limited.requests());
    }
    if (!(rate instanceof Rate.Shaped shaped)) {
      return plain((Rate.Plain) rate, things);
    }
    List<String> parts = new ArrayList<>(List.of(plain(shaped.base(), things)));
    for (int day = 0; day < shaped.weekdays().size(); day++) {
      double factor = shaped.weekdays().get(day);
      if (factor != 1) {
        String name = Words.capitalised(Words.of(DayOfWeek.of(day + 1)));
        parts.add(Units.number(factor) + " times that on " + name);
      }
    }
    shaped.bursts().forEach(burst -> parts.add(burst(burst)));
    shaped.growth().ifPresent(growth -> parts.add(growth(growth)));
    return String.join(", ", parts);
  }

  private static String plain(Rate.Plain rate, String things) {
    double lowest = rate.points().stream().mapToDouble(Rate.Point::rate).min().orElse(0);
    double highest = rate.points().stream().mapToDouble(Rate.Point::rate).max().orElse(0);
    String from = lowest < highest ? Units.number(lowest) + " to " : "";
    String by =
        rate instanceof Rate.Daily
            ? ", by time of day"
            : rate instanceof Rate.Weekly ? ", by time of week" : "";
    return from + Units.number(highest) + " " + things + " a second" + by;
  }

  private static String burst(Rate.Burst burst) {
    return "%s for %s every %s"
        .formatted(
            burst.factor() > 0
                ? Units.number(burst.factor()) + " times as many"
                : Units.number(burst.rate()) + " a second",
            Units.duration(burst.length()),
            Units.duration(burst.every()));
  }

  private static String growth(Rate.Growth growth) {
    return "%s by %s every %s"
        .formatted(
            growth.share() > 0 ? "growing" : "falling",
            Units.percent(Math.abs(growth.share())),
            Units.duration(growth.period()));
  }
}
