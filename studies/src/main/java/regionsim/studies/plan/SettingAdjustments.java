package regionsim.studies.plan;

import static regionsim.settings.CompactionSettings.BLOCKING_FILES;
import static regionsim.settings.CompactionSettings.MAJOR_PERIOD;
import static regionsim.settings.CompactionSettings.THROUGHPUT_HIGHER;
import static regionsim.settings.CompactionSettings.THROUGHPUT_LOWER;
import static regionsim.settings.FlushSettings.GLOBAL_SIZE;
import static regionsim.settings.ReadSettings.BLOCK_CACHE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import regionsim.scenario.Command;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.CompactionSettings;
import regionsim.settings.FlushSettings;
import regionsim.settings.Level;
import regionsim.settings.MasterSettings;
import regionsim.settings.RpcSettings;
import regionsim.settings.Setting;
import regionsim.settings.Settings;
import regionsim.settings.SplitSettings;
import regionsim.settings.WalSettings;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.ScenarioSource;

/** The HBase keys that a plan may change, each by a few factors from the scenario's value. */
final class SettingAdjustments {
  private final ScenarioSource source;
  private final Scenario scenario;
  private final List<Adjustment> adjustments = new ArrayList<>();

  /** {@code raw} gives the new value of the site, a table or a family from its settings today. */
  private record Value(Setting<?> setting, Function<Settings, String> raw) {
    Value(Setting<?> setting, String raw) {
      this(setting, today -> raw);
    }
  }

  private SettingAdjustments(ScenarioSource source, Scenario scenario) {
    this.source = source;
    this.scenario = scenario;
  }

  static List<Adjustment> of(ScenarioSource source, Scenario scenario) {
    return new SettingAdjustments(source, scenario).all();
  }

  /** The order matters: of two adjustments that do as well, the earlier is the answer. */
  private List<Adjustment> all() {
    scale(List.of(FlushSettings.FLUSH_SIZE), 2, 4, 8);
    scale(List.of(THROUGHPUT_LOWER, THROUGHPUT_HIGHER), 2, 4, 8);
    scale(List.of(CompactionSettings.SMALL_THREADS), 2, 4, 8);
    scale(List.of(FlushSettings.BLOCK_MULTIPLIER), 2, 4);
    scale(List.of(FlushSettings.FLUSHERS), 2, 4);
    scale(List.of(BLOCKING_FILES), 2, 4, 8);
    scale(List.of(RpcSettings.HANDLERS), 2, 4, 8);
    scale(List.of(CompactionSettings.MIN_FILES), 2, 3);
    scale(List.of(SplitSettings.MAX_FILE_SIZE), 2, 4, 8);
    scale(List.of(FlushSettings.FLUSH_SIZE), 0.5, 0.25);
    scale(List.of(THROUGHPUT_LOWER, THROUGHPUT_HIGHER), 0.5, 0.25, 0.125);
    scale(List.of(SplitSettings.MAX_FILE_SIZE), 0.5, 0.25);
    scale(List.of(MAJOR_PERIOD), 2, 4);
    walFiles(2, 4);
    if (scenario.actions().stream().anyMatch(action -> action.command() instanceof Command.Crash)) {
      walFiles(0.5, 0.25);
      scale(List.of(FlushSettings.PERIODIC_INTERVAL), 0.5, 0.25, 1 / 12.0);
      scale(List.of(MasterSettings.SESSION_TIMEOUT), 2 / 3.0, 1 / 3.0);
    }
    add(Stream.of(0.1, 0.2).map(this::heapToMemStores));
    add(Stream.of(-0.1, -0.2).map(this::heapToMemStores));
    add(
        Stream.of(
            List.of(
                new Value(
                    SplitSettings.POLICY,
                    "org.apache.hadoop.hbase.regionserver." + SplitSettings.CONSTANT))));
    add(Stream.of(List.of(new Value(MasterSettings.BALANCE_BY_TABLE, "true"))));
    return adjustments;
  }

  private void scale(List<Setting<? extends Number>> settings, double... factors) {
    add(
        DoubleStream.of(factors)
            .mapToObj(
                factor -> settings.stream().map(setting -> scaled(setting, factor)).toList()));
  }

  /** HBase keeps its times in milliseconds, and those are the only fractional values scaled. */
  private static Value scaled(Setting<? extends Number> setting, double factor) {
    return new Value(
        setting,
        today -> {
          Number value = today.get(setting);
          double unit = value instanceof Double ? 1000 : 1;
          return Long.toString(Math.round(value.doubleValue() * factor * unit));
        });
  }

  private void walFiles(double... factors) {
    add(
        DoubleStream.of(factors)
            .mapToObj(factor -> Long.toString(Math.max(1, Math.round(factor * maxLogs()))))
            .map(files -> List.of(new Value(WalSettings.MAX_LOGS, files))));
  }

  /** Unless it is set, the limit follows from the heap and not from the key's default. */
  private int maxLogs() {
    return WalSettings.maxLogs(scenario.settings(), scenario.cluster().heap());
  }

  private List<Value> heapToMemStores(double share) {
    return List.of(shifted(GLOBAL_SIZE, share), shifted(BLOCK_CACHE, -share));
  }

  private Value shifted(Setting<Double> setting, double share) {
    return new Value(
        setting,
        Double.toString(Math.rint(1000 * (scenario.settings().get(setting) + share)) / 1000));
  }

  private void add(Stream<List<Value>> steps) {
    List<Change> changes = new ArrayList<>();
    String subject = "";
    for (List<Value> values : steps.toList()) {
      subject = values.get(0).setting().key();
      try {
        Change change = change(values, 1 + changes.size() / 4.0);
        if (!change.edits().isEmpty()) {
          changes.add(change);
        }
      } catch (RefusedInputException | IllegalArgumentException refusedByHbase) {
        break;
      }
    }
    if (!changes.isEmpty()) {
      adjustments.add(new Adjustment(subject, changes));
    }
  }

  /** Sets the values on the site, and then on each table and family whose own would still win. */
  private Change change(List<Value> values, double size) {
    Edits edits = new Edits();
    values.forEach(value -> edits.set(value, "", "", scenario.settings(), scenario.settings()));
    Scenario changed = source.read(edits.assignments).scenario();
    if (values.stream().allMatch(value -> isOverriddenEverywhere(value.setting(), changed))) {
      edits.clear();
    }
    for (Level level : List.of(Level.TABLE, Level.FAMILY)) {
      for (TableSpec table : source.read(edits.assignments).scenario().tables()) {
        values.stream()
            .filter(value -> value.setting().isReadAt(level))
            .forEach(value -> edits.setAt(level, value, scenario.table(table.name()), table));
      }
    }
    return new Change(size, List.copyOf(edits.assignments), List.copyOf(edits.list));
  }

  /** Whether a change on the site reached no family. */
  private boolean isOverriddenEverywhere(Setting<?> setting, Scenario changed) {
    return setting.isReadAt(Level.TABLE)
        && byFamily(setting, changed).equals(byFamily(setting, scenario));
  }

  private static List<String> byFamily(Setting<?> setting, Scenario of) {
    return of.tables().stream()
        .flatMap(table -> table.families().stream())
        .map(family -> family.settings().print(setting))
        .toList();
  }

  private final class Edits {
    final List<String> assignments = new ArrayList<>();
    final List<Change.Edit> list = new ArrayList<>();

    void clear() {
      assignments.clear();
      list.clear();
    }

    void setAt(Level level, Value value, TableSpec today, TableSpec soFar) {
      if (level == Level.TABLE) {
        set(value, today.name(), "", today.settings(), soFar.settings());
        return;
      }
      for (int i = 0; i < today.families().size(); i++) {
        FamilySpec family = today.families().get(i);
        set(
            value,
            today.name(),
            family.name(),
            family.settings(),
            soFar.families().get(i).settings());
      }
    }

    void set(Value value, String table, String family, Settings today, Settings soFar) {
      String raw = value.raw().apply(today);
      String before =
          value.setting().equals(WalSettings.MAX_LOGS)
              ? Integer.toString(maxLogs())
              : soFar.print(value.setting());
      String after = printed(value.setting(), raw);
      if (!before.equals(after)) {
        String path =
            (table.isEmpty() ? "" : "tables." + table + ".")
                + (family.isEmpty() ? "" : "families." + family + ".");
        assignments.add(path + value.setting().key() + "=" + after);
        list.add(new Change.Key(table, family, value.setting().key(), before, after, raw));
      }
    }

    private static <T> String printed(Setting<T> setting, String raw) {
      return setting.type().print(setting.type().parse(raw));
    }
  }
}
