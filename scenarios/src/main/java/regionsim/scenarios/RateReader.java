package regionsim.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import regionsim.scenario.Rate;
import regionsim.scenarios.tree.Value;
import regionsim.settings.Quantity;

/** Reads a workload's {@code rate}: constant, in steps, or by time of day. */
final class RateReader {
  private static final Quantity<Double> RATE = Quantity.rate(1e9);

  private RateReader() {}

  static Rate read(Value rate, double duration) {
    if (rate.isList()) {
      return steps(rate, duration);
    }
    return rate.isMap() ? daily(rate) : Rate.constant(rate.as(RATE).orElse(0.0));
  }

  private static Rate steps(Value list, double duration) {
    if (list.items().isEmpty()) {
      list.error("needs at least one step, such as {at: 0s, rate: 500/s}");
    }
    List<Rate.Point> points = new ArrayList<>();
    for (Value step : list.items()) {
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

  private static Rate daily(Value block) {
    block.allow("daily");
    Value curve = block.require("daily", "{\"04:00\": 200/s, \"20:00\": 5000/s}");
    if (curve.isMap() && curve.keys().isEmpty()) {
      curve.error("needs at least one time of day, such as \"04:00\": 200/s");
    }
    Map<Double, Rate.Point> points = new TreeMap<>();
    for (Value point : curve.entries()) {
      double rate = point.parse(RATE::parse).orElse(0.0);
      Optional<Double> at = point.parseName(Times::ofDay);
      if (at.isPresent() && points.put(at.get(), new Rate.Point(at.get(), rate)) != null) {
        point.error("this time of day is given twice; remove one");
      }
    }
    return new Rate.Daily(List.copyOf(points.values()));
  }
}
