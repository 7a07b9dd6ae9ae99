package regionsim.scenarios.workloads;

import java.time.DayOfWeek;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import regionsim.scenario.Rate;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Growths;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;

/** Reads what shapes a workload's rate: {@code weekdays}, {@code bursts} and {@code growth}. */
record ShapeReader(OffsetDateTime start, double duration) {
  static final List<String> KEYS = List.of("weekdays", "bursts", "growth");

  private static final int MAX_KINDS_OF_BURST = 100;
  private static final int MAX_BURSTS = 1_000_000;
  private static final int MAX_FACTOR = 1_000_000;
  private static final Quantity<Double> FACTOR = Quantity.number(0, MAX_FACTOR);

  Rate read(YamlValue workload, Rate.Plain base) {
    if (KEYS.stream().noneMatch(key -> workload.has(key))) {
      return base;
    }
    Rate.Shaped rate =
        new Rate.Shaped(
            base,
            weekdays(workload.get("weekdays")),
            bursts(workload.get("bursts")),
            growth(workload.get("growth")));
    if (peak(rate) > RateReader.MAX) {
      workload.error("with its factors and growth, the rate passes the limit of 1000M/s");
    }
    return rate;
  }

  private double peak(Rate.Shaped rate) {
    double peak = rate.base().points().stream().mapToDouble(Rate.Point::rate).max().orElse(0);
    peak *= rate.weekdays().stream().max(Double::compare).orElse(1.0);
    for (Rate.Burst burst : rate.bursts()) {
      peak = Math.max(peak, peak * burst.factor() + burst.rate());
    }
    return peak * Math.max(1, rate.growth().map(g -> g.factorAfter(duration)).orElse(1.0));
  }

  private static List<Double> weekdays(YamlValue block) {
    List<Double> factors = new ArrayList<>(Collections.nCopies(7, 1.0));
    Set<DayOfWeek> given = EnumSet.noneOf(DayOfWeek.class);
    for (YamlValue entry : block.entries()) {
      double factor = entry.as(FACTOR).orElse(1.0);
      Optional<DayOfWeek> day = entry.parseName(Times::weekday);
      day.ifPresent(d -> factors.set(d.getValue() - 1, factor));
      if (day.isPresent() && !given.add(day.get())) {
        entry.error("this day is given twice; remove one");
      }
    }
    return given.isEmpty() ? List.of() : List.copyOf(factors);
  }

  private List<Rate.Burst> bursts(YamlValue value) {
    List<YamlValue> items = value.isMap() ? List.of(value) : value.items();
    List<Rate.Burst> bursts = items.stream().flatMap(item -> burst(item).stream()).toList();
    double count = bursts.stream().mapToDouble(burst -> duration / burst.every()).sum();
    if (bursts.size() > MAX_KINDS_OF_BURST || count > MAX_BURSTS) {
      value.error(
          "the limits are %s entries and %s bursts in a run; let them come less often"
              .formatted(MAX_KINDS_OF_BURST, MAX_BURSTS));
    }
    return bursts;
  }

  private Optional<Rate.Burst> burst(YamlValue item) {
    item.allow("every", "for", "at", "daily", "rate", "factor");
    YamlValue daily = item.get("daily");
    double every =
        (daily.isPresent() ? item.get("every") : item.require("every", "1h"))
            .as(Times.LENGTH)
            .orElse(daily.isPresent() ? Times.DAY : Times.MAX);
    Optional<Double> length = item.require("for", "5m").as(Quantity.time(0.001, Times.MAX));
    double at = item.get("at").as(Times.OFFSET).orElse(0.0);
    if (daily.isPresent() && item.has("at")) {
      daily.error("says when a burst starts, as 'at' does; remove one");
    } else if (at >= every) {
      item.get("at").error("is the start within each period, and must be less than 'every'");
    } else if (length.filter(time -> time >= every).isPresent()) {
      item.get("for").error("must be shorter than 'every'");
    } else if (item.isMap() && item.has("rate") == item.has("factor")) {
      item.error("needs exactly one of 'rate' and 'factor', as in {every: 1h, for: 5m, factor: 4}");
    }
    double first = daily.isPresent() ? Times.untilNext(daily, start).orElse(0.0) : at;
    double factor = item.get("factor").as(FACTOR).orElse(0.0);
    double rate = item.get("rate").as(RateReader.RATE).orElse(0.0);
    return length.map(time -> new Rate.Burst(first, every, time, factor, rate));
  }

  private Optional<Rate.Growth> growth(YamlValue value) {
    Optional<Rate.Growth> growth = value.parseIfPresent(Growths::parse);
    double factor = growth.map(g -> g.factorAfter(duration)).orElse(1.0);
    if (factor > MAX_FACTOR || factor < 1.0 / MAX_FACTOR) {
      value.error("changes the rate over a million times in the run; lower it, or shorten the run");
      return Optional.empty();
    }
    return growth.filter(g -> g.share() != 0);
  }
}
