package regionsim.reports.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import regionsim.keys.RowKey;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Settings;
import regionsim.studies.text.Units;
import regionsim.studies.text.Words;

/** A scenario's actions in words. */
final class ActionText {
  /** The settings before the action at hand, since a change carries all of them. */
  private Command.Reconfigure settings;

  private ActionText(Scenario scenario) {
    settings = new Command.Reconfigure(scenario.settings(), scenario.tables());
  }

  /** In order of time. */
  static List<String> of(Scenario scenario) {
    ActionText text = new ActionText(scenario);
    List<Action> actions = new ArrayList<>(scenario.actions());
    actions.sort(Comparator.comparingDouble(Action::at));
    List<String> lines = new ArrayList<>();
    for (Action action : actions) {
      String repeat =
          Double.isFinite(action.every()) ? ", then every " + Units.duration(action.every()) : "";
      lines.add(
          "at " + Units.moment(action.at()) + repeat + ": " + text.onCluster(action.command()));
    }
    return lines;
  }

  private String onCluster(Command command) {
    if (command instanceof Command.AddServers add) {
      return "add " + Units.count(add.count(), "server");
    }
    if (command instanceof Command.Drain drain) {
      return "drain and stop " + server(drain.server());
    }
    if (command instanceof Command.Crash crash) {
      return server(crash.server())
          + " crashes"
          + (crash.detection().isPresent()
              ? ", and is missed after " + Units.duration(crash.detection().getAsDouble())
              : "");
    }
    if (command instanceof Command.Balance balance) {
      return "turn the balancer "
          + (balance.on() ? "on" : "off")
          + (balance.byTable() ? ", by table" : "");
    }
    return command instanceof Command.Reconfigure next ? change(next) : onTable(command);
  }

  private static String onTable(Command command) {
    if (command instanceof Command.Flush flush) {
      return "flush " + flush.table();
    }
    if (command instanceof Command.MajorCompact major) {
      return "major-compact " + major.table();
    }
    if (command instanceof Command.RollingMajor rolling) {
      return "major-compact %s region by region, within %s"
          .formatted(rolling.table(), Units.duration(rolling.window()));
    }
    if (command instanceof Command.Split split) {
      return split
          .point()
          .map(key -> "split " + split.table() + " at " + key)
          .orElse("split every region of " + split.table());
    }
    if (command instanceof Command.Merge merge) {
      return "merge " + region(merge.table(), merge.key()) + " with the next";
    }
    Command.Move move = (Command.Move) command;
    return "move "
        + region(move.table(), move.key())
        + " to "
        + (move.server().isPresent() ? server(move.server().getAsInt()) : "the next server");
  }

  private String change(Command.Reconfigure next) {
    List<String> site = differences(settings.site(), next.site());
    List<String> changes = new ArrayList<>(site);
    for (int i = 0; site.isEmpty() && i < next.tables().size(); i++) {
      TableSpec table = next.tables().get(i);
      differences(settings.tables().get(i).settings(), table.settings())
          .forEach(change -> changes.add(change + " on " + table.name()));
    }
    settings = next;
    return changes.isEmpty() ? "a setting that changes nothing" : "set " + Words.listed(changes);
  }

  private static List<String> differences(Settings before, Settings after) {
    return ModelledKeys.all().stream()
        .filter(key -> after.isSet(key) && !after.get(key).equals(before.get(key)))
        .map(key -> key + " to " + after.print(key))
        .toList();
  }

  private static String region(String table, RowKey key) {
    return key.isEmpty()
        ? "the first region of " + table
        : "the region of " + table + " that holds " + key;
  }

  private static String server(int index) {
    return "rs" + (index + 1);
  }
}
