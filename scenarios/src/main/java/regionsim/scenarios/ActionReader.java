package regionsim.scenarios;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.scenarios.tree.Value;

/** Reads {@code actions}. */
final class ActionReader {
  private ActionReader() {}

  static List<Action> read(Value list, Set<String> tables, OffsetDateTime start, double duration) {
    List<Action> actions = new ArrayList<>();
    for (Value item : list.items()) {
      item.allow("at", "daily", "every", "flush", "major_compact");
      Optional<Value> when = either(item, "at", "daily");
      Optional<Value> command = either(item, "flush", "major_compact");
      Optional<String> table = command.flatMap(name -> name.oneOf("table", tables));
      Optional<Double> first = when.flatMap(time -> first(time, start));
      double every =
          item.get("every")
              .as(Times.LENGTH)
              .orElse(item.get("daily").isPresent() ? Times.DAY : Double.POSITIVE_INFINITY);
      if (table.isPresent() && first.isPresent()) {
        if (first.get() >= duration) {
          item.warn("comes only after the run has ended");
        }
        Command what =
            item.get("flush").isPresent()
                ? new Command.Flush(table.get())
                : new Command.MajorCompact(table.get());
        actions.add(new Action(what, first.get(), every));
      }
    }
    return List.copyOf(actions);
  }

  private static Optional<Value> either(Value action, String one, String other) {
    if (action.get(one).isPresent() == action.get(other).isPresent()) {
      action.error(
          "needs exactly one of '" + one + "' and '" + other + "', as in {at: 90s, flush: orders}");
      return Optional.empty();
    }
    return Optional.of(action.get(action.get(one).isPresent() ? one : other));
  }

  /** A daily action first falls on the next such time on the clock of {@code start}. */
  private static Optional<Double> first(Value when, OffsetDateTime start) {
    if (when.name().equals("at")) {
      return when.as(Times.OFFSET);
    }
    double clock = start.toLocalTime().toNanoOfDay() / 1e9;
    return when.parse(Times::ofDay).map(time -> (time - clock + Times.DAY) % Times.DAY);
  }
}
