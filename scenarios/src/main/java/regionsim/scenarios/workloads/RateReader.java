package regionsim.scenarios.workloads;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import regionsim.scenario.Rate;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;

/** Reads a workload's {@code rate}: constant, in steps, or by time of day or week. */
final class RateReader {
  static final double MAX = 1e9;
  static final Quantity<Double> RATE = Quantity.rate(MAX);

  private RateReader() {}

  static Rate.Plain read(YamlValue rate, double duration) {
    if (rate.isList()) {
      return steps(rate, duration);
    }
    return rate.isMap() ? curve(rate) : Rate.constant(rate.as(RATE).orElse(0.0));
  }

  private static Rate.Plain steps(YamlValue list, double duration) {
    if (list.items().isEmpty()) {
      list.error("needs at least one step, such as {at: 0s, rate: 500/s}");
    }
    List<Rate.Point> points = new ArrayList<>();
    for (YamlValue step : list.items()) {
      step.allow("at", "rate");
      Optional<Double> at = step.require("at", "0s").as(Times.OFFSET);
      double rate = step.require("rate", "500/s").as(RATE).orElse(0.0);
      if (at.isEmpty()) {
        continue;
      }
      if (!points.isEmpty() && at.get() <= points.get(points.size() - 1).at()) {
        step.get("at").error("must be later than the step before");
      } else if (at.get() >= duration) {
        step.warn("begins only after the run has ended");
      }
      points.add(new Rate.Point(at.get(), rate));
    }
    return new Rate.Steps(List.copyOf(points));
  }

  private static Rate.Plain curve(YamlValue block) {
    List<String> misplaced = ShapeReader.KEYS.stream().filter(block.keys()::contains).toList();
    if (!misplaced.isEmpty()) {
      block.get(misplaced.get(0)).error("stands beside 'rate', not inside it");
      return Rate.constant(0);
    }
    block.allow("daily", "weekly", "csv", "prometheus");
    YamlValue weekly = block.get("weekly");
    if (!weekly.isPresent()) {
      YamlValue daily = block.require("daily", "{\"04:00\": 200/s, \"20:00\": 5000/s}");
      return new Rate.Daily(points(daily, Times::ofDay, "\"04:00\""));
    }
    if (block.has("daily")) {
      weekly.error(
          "a rate has one curve; to scale a daily one, add weekdays: {sat: 0.5} beside 'rate'");
      return Rate.constant(0);
    }
    return new Rate.Weekly(points(weekly, Times::ofWeek, "\"mon 04:00\""));
  }

  private static List<Rate.Point> points(
      YamlValue curve, Function<String, Double> time, String example) {
    if (curve.isMap() && curve.keys().isEmpty()) {
      curve.error("needs at least one time of day, such as " + example + ": 200/s");
    }
    Map<Double, Rate.Point> points = new TreeMap<>();
    for (YamlValue point : curve.entries()) {
      double rate = point.parse(RATE::parse).orElse(0.0);
      Optional<Double> at = point.parseName(time);
      if (at.isPresent() && points.put(at.get(), new Rate.Point(at.get(), rate)) != null) {
        point.error("this time of day is given twice; remove one");
      }
    }
    return List.copyOf(points.values());
  }
}
