package regionsim.imports.shell;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import regionsim.imports.ruby.Commands;
import regionsim.imports.ruby.Values;
import regionsim.keys.RowKey;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;
import regionsim.spelling.Spelling;

/** Does to the tables what the shell's commands would. */
final class ShellCommands implements Commands {
  private static final int MAX_TABLES = 10_000;

  /** These commands only read, or change what no schema holds: rows, rights and namespaces. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(list|describe|is|get|show)(_\\w+)?|(create|alter|drop)_namespace|desc|exists|status"
              + "|version|whoami|help|put|scan|count|incr|append|delete|deleteall|grant|revoke"
              + "|user_permission|flush|compact|major_compact|alter_status|snapshot|balancer"
              + "|balancer_enabled|locate_region|puts|print|sleep|require|exit|quit|debug");

  private static final Set<String> NOT_IMPORTED =
      Set.of(
          "balance_switch",
          "normalizer_switch",
          "splitormerge_switch",
          "compaction_switch",
          "set_quota",
          "add_peer",
          "enable_table_replication",
          "move",
          "move_tables_rsgroup");

  private final Map<String, ShellTable> tables;
  private final SplitKeys keys;
  private final Problems problems;
  private boolean exited;

  ShellCommands(Map<String, ShellTable> tables, SplitKeys keys, Problems problems) {
    this.tables = tables;
    this.keys = keys;
    this.problems = problems;
  }

  @Override
  public Object constant(String name) {
    if (name.equals("HConstants::FOREVER")
        || name.equals("HConstants::ALL_VERSIONS")
        || name.equals("Integer::MAX_VALUE")) {
      return BigInteger.valueOf(Integer.MAX_VALUE);
    }
    if (name.equals("Long::MAX_VALUE")) {
      return BigInteger.valueOf(Long.MAX_VALUE);
    }
    if (!Arguments.CONSTANTS.contains(name)) {
      throw new IllegalArgumentException(
          name
              + " is not defined"
              + Spelling.question(name, Arguments.CONSTANTS).orElse("; a text needs quotes"));
    }
    return name;
  }

  @Override
  public void call(String name, Supplier<List<Object>> arguments, FilePosition place) {
    exited |= name.equals("exit") || name.equals("quit");
    if (name.matches("(create|alter)_namespace")
        && !exited
        && arguments.get().stream().anyMatch(ShellCommands::setsQuota)) {
      problems.note(
          place,
          "not modelled: a namespace's quota of regions or tables, which can refuse a split");
    }
    if (HARMLESS.matcher(name).matches()) {
      return;
    }
    if (exited) {
      problems.warn(place, "the shell has left at 'exit' by now, so this is left out");
    } else if (NOT_IMPORTED.contains(name)) {
      problems.note(place, "'" + name + "' is not imported; the run goes on without it");
    } else {
      change(name, arguments, place);
    }
  }

  private static boolean setsQuota(Object argument) {
    return argument instanceof Map<?, ?> keys
        && keys.keySet().stream()
            .anyMatch(key -> String.valueOf(key).contains("hbase.namespace.quota."));
  }

  private void change(String command, Supplier<List<Object>> arguments, FilePosition place) {
    if (tables.size() > MAX_TABLES) {
      throw new IllegalArgumentException("more tables than the limit of " + MAX_TABLES);
    }
    switch (command) {
      case "create" -> create(arguments.get(), place);
      case "alter", "alter_async" -> alter(arguments.get(), place);
      case "drop" -> tables.remove(tableName(arguments.get()));
      case "disable", "enable" ->
          known(arguments.get()).ifPresent(table -> table.disabled = command.equals("disable"));
      case "truncate", "truncate_preserve" ->
          known(arguments.get()).ifPresent(table -> truncate(table, command.equals("truncate")));
      case "split" -> split(arguments.get(), place);
      default ->
          throw new IllegalArgumentException(
              "'"
                  + command
                  + "' is no variable, nor a command that is read"
                  + Spelling.question(command, List.of("create", "alter"))
                      .orElse("; remove it, or import the tables' 'describe'"));
    }
  }

  private void create(List<Object> all, FilePosition place) {
    ShellTable table = new ShellTable(tableName(all), place);
    new Arguments(table, place, problems).create(all.subList(1, all.size()), keys);
    table.created = true;
    ShellTable before = tables.get(table.name);
    if (before != null && before.created) {
      problems.warn(place, table.name + " exists already, so the shell refuses this 'create'");
    } else if (before != null && before.described) {
      before.created = true;
      before.presplit = table.presplit;
      before.splits.addAll(table.splits);
    } else {
      tables.put(table.name, table);
    }
  }

  private void alter(List<Object> all, FilePosition place) {
    String name = tableName(all);
    if (!tables.containsKey(name)) {
      problems.note(
          place, name + " is altered, but neither created nor described; add its 'describe'");
    }
    ShellTable table = tables.computeIfAbsent(name, key -> new ShellTable(key, place));
    all.subList(1, all.size()).forEach(new Arguments(table, place, problems)::alter);
  }

  private static void truncate(ShellTable table, boolean losesSplits) {
    table.disabled = false;
    if (losesSplits) {
      table.created = true;
      table.presplit = Optional.empty();
      table.splits.clear();
    }
  }

  private void split(List<Object> all, FilePosition place) {
    Optional<ShellTable> table = known(all).filter(t -> t.created && t.presplit.isEmpty());
    if (table.isPresent() && all.size() == 2) {
      // Unlike create, split reads no escapes.
      table.get().splits.add(RowKey.utf8(Values.string(all.get(1))));
    } else {
      problems.note(place, "this 'split' is not imported; add a status to get the real regions");
    }
  }

  private Optional<ShellTable> known(List<Object> arguments) {
    return Optional.ofNullable(tables.get(tableName(arguments)));
  }

  private static String tableName(List<Object> arguments) {
    return ShellTable.canonical(Values.string(Values.at(arguments, 0)));
  }
}
