package regionsim.model;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import regionsim.result.CloseUp;
import regionsim.result.Event;
import regionsim.result.Link;
import regionsim.result.Operation;
import regionsim.result.Reading;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.result.Upkeep;
import regionsim.scenario.Scenario;

/** Walks a result and finds the figures that no run should give. */
final class Figures {
  /** These are NaN where nothing was measured. */
  private static final Set<Class<?>> MAY_BE_MISSING =
      Set.of(
          Operation.class,
          Summary.Latency.class,
          Timeline.Latency.class,
          CloseUp.Sample.class,
          Link.class,
          Reading.class,
          Upkeep.Crash.class);

  private static final double ROUNDING = 1e-3;

  private Figures() {}

  /** The path and value of each that is NaN, infinite or negative. */
  static List<String> faultsIn(Result result) {
    List<String> faults = new ArrayList<>();
    walk(result, Result.class, () -> "result", faults);
    return faults;
  }

  private static void walk(
      Object value, Class<?> owner, Supplier<String> path, List<String> faults) {
    if (value instanceof Number number) {
      if (!isSound(number.doubleValue(), owner) && faults.size() < 3) {
        faults.add(path.get() + " = " + number);
      }
    } else if (value instanceof Iterable<?> items) {
      items.forEach(item -> walk(item, owner, path, faults));
    } else if (value instanceof Map<?, ?> map) {
      walk(map.values(), owner, path, faults);
    } else if (value instanceof Optional<?> optional) {
      walk(optional.orElse(null), owner, path, faults);
    } else if (value instanceof OptionalDouble optional) {
      walk(optional.orElse(0), owner, path, faults);
    } else if (value instanceof Record && !(value instanceof Scenario)) {
      for (RecordComponent part : value.getClass().getRecordComponents()) {
        walk(read(part, value), value.getClass(), () -> path.get() + "." + part.getName(), faults);
      }
    }
  }

  private static boolean isSound(double figure, Class<?> owner) {
    if (Double.isNaN(figure)) {
      return MAY_BE_MISSING.contains(owner);
    }
    return (figure > -ROUNDING || (figure == -1 && owner == Event.class))
        && (Double.isFinite(figure) || owner == Reading.class);
  }

  private static Object read(RecordComponent part, Object owner) {
    try {
      return part.getAccessor().invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(part + " is public", e);
    }
  }
}
