package regionsim.scenarios;

import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.keys.RowKey;
import regionsim.scenario.Action;
import regionsim.scenario.Command;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.NameRules;
import regionsim.scenarios.values.Times;
import regionsim.settings.Choice;

/** Reads {@code actions}. */
record ActionReader(Set<String> tables, ServerNames servers, SettingChanges changes) {
  private static final int MAX_ACTIONS = 10_000;

  /** Each command, and the keys that go with it. */
  private static final Map<String, List<String>> COMMANDS =
      new TreeMap<>(
          Map.of(
              "flush", List.of(),
              "major_compact", List.of("window"),
              "add_servers", List.of(),
              "drain", List.of(),
              "crash", List.of("detection"),
              "split", List.of("key"),
              "merge", List.of("key"),
              "move", List.of("key", "to"),
              "balancer", List.of(),
              "set", List.of("table")));

  private static final List<String> KEYS =
      Stream.of(
              Stream.of("at", "daily", "every"),
              COMMANDS.keySet().stream(),
              COMMANDS.values().stream().flatMap(List::stream))
          .flatMap(keys -> keys)
          .distinct()
          .toList();

  private enum Balancer {
    ON,
    OFF,
    BY_TABLE
  }

  /** An action whose time is read, and whose command is not yet. */
  private record Timed(int index, YamlValue item, YamlValue command, double at, double every) {}

  /** Reads actions by time, as one may depend on another, and returns them in the file's order. */
  List<Action> read(YamlValue list, OffsetDateTime start, double duration) {
    List<YamlValue> items = list.items();
    if (items.size() > MAX_ACTIONS) {
      list.error("the limit is " + MAX_ACTIONS + " actions; repeat one with 'every'");
      return List.of();
    }
    List<Timed> timed = new ArrayList<>();
    for (YamlValue item : items) {
      timed(timed.size(), item, start, duration).ifPresent(timed::add);
    }
    timed.sort(Comparator.comparingDouble(Timed::at));
    Map<Integer, Action> actions = new TreeMap<>();
    for (Timed action : timed) {
      command(action)
          .ifPresent(c -> actions.put(action.index(), new Action(c, action.at(), action.every())));
    }
    servers.checkOneIsLeft();
    return List.copyOf(actions.values());
  }

  private static Optional<Timed> timed(
      int index, YamlValue item, OffsetDateTime start, double duration) {
    item.allow(KEYS);
    Optional<Double> first =
        exactlyOne(item, List.of("at", "daily"))
            .flatMap(
                time ->
                    time.name().equals("at")
                        ? time.as(Times.OFFSET)
                        : Times.untilNext(time, start));
    Optional<YamlValue> command = exactlyOne(item, List.copyOf(COMMANDS.keySet()));
    command.ifPresent(name -> checkOptions(item, name.name()));
    double every =
        item.get("every")
            .as(Times.LENGTH)
            .orElse(item.has("daily") ? Times.DAY : Double.POSITIVE_INFINITY);
    if (first.filter(at -> at > duration).isPresent()) {
      item.warn("comes only after the run has ended");
    }
    return command.flatMap(c -> first.map(at -> new Timed(index, item, c, at, every)));
  }

  private static Optional<YamlValue> exactlyOne(YamlValue action, List<String> keys) {
    List<YamlValue> given = keys.stream().map(action::get).filter(YamlValue::isPresent).toList();
    if (given.size() != 1) {
      int last = keys.size() - 1;
      action.error(
          "needs exactly one of '%s' and '%s', as in {at: 90s, flush: orders}"
              .formatted(String.join("', '", keys.subList(0, last)), keys.get(last)));
      return Optional.empty();
    }
    return Optional.of(given.get(0));
  }

  private static void checkOptions(YamlValue item, String command) {
    COMMANDS.values().stream()
        .flatMap(List::stream)
        .filter(key -> !COMMANDS.getOrDefault(command, List.of()).contains(key))
        .forEach(key -> item.get(key).refuse("does not go with " + command));
  }

  private Optional<? extends Command> command(Timed action) {
    YamlValue item = action.item();
    YamlValue value = action.command();
    return switch (value.name()) {
      case "add_servers" ->
          servers.add(value, action.at(), action.every()).map(Command.AddServers::new);
      case "drain" -> servers.remove(value, action.at()).map(Command.Drain::new);
      case "crash" -> {
        OptionalDouble detection = Times.optional(item.get("detection"), Times.OFFSET);
        yield servers.remove(value, action.at()).map(s -> new Command.Crash(s, detection));
      }
      case "balancer" ->
          value
              .as(Choice.among(Balancer.values(), NameRules::lowerCase))
              .map(to -> new Command.Balance(to != Balancer.OFF, to == Balancer.BY_TABLE));
      case "set" -> {
        if (Double.isFinite(action.every())) {
          item.error("a setting stays as it is set, so 'set' cannot repeat; give only 'at'");
        }
        yield changes.apply(value, item.get("table"));
      }
      default -> value.oneOf("table", tables).flatMap(table -> onTable(action, table));
    };
  }

  private Optional<Command> onTable(Timed action, String table) {
    YamlValue item = action.item();
    YamlValue keyText = item.get("key");
    Optional<RowKey> key =
        keyText.isPresent() ? keyText.parseBytes(RowKey::parse) : Optional.empty();
    return switch (action.command().name()) {
      case "flush" -> Optional.of(new Command.Flush(table));
      case "split" -> {
        key.ifPresent(point -> SplitsReader.checkLength(keyText, point));
        yield Optional.of(new Command.Split(table, key));
      }
      case "merge" -> {
        item.require("key", "'m'");
        yield key.map(within -> new Command.Merge(table, within));
      }
      case "move" -> {
        OptionalInt to = servers.optional(item.get("to"), action.at());
        yield Optional.of(new Command.Move(table, key.orElse(RowKey.parse("")), to));
      }
      default -> Optional.of(major(action, table));
    };
  }

  private static Command major(Timed action, String table) {
    YamlValue window = action.item().get("window");
    Optional<Double> length = window.as(Times.LENGTH);
    if (length.isEmpty()) {
      return new Command.MajorCompact(table);
    }
    if (length.get() > action.every()) {
      window.error("is longer than the time between repeats; shorten it");
    }
    return new Command.RollingMajor(table, length.get());
  }
}
