package regionsim.studies.sweep;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.settings.Level;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.studies.runs.RefusedInputException;
import regionsim.studies.runs.ScenarioSource;
import regionsim.studies.text.Words;

/** The combinations of a sweep, each read once so that a mistyped value costs no run. */
public final class Grid {
  final List<Sweep.Axis> axes;
  final List<List<String>> combinations;

  /** Combinations that cannot be read, although each of their values can with another. */
  final Map<List<String>, RefusedInputException> refused = new LinkedHashMap<>();

  private final ScenarioSource source;
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private String name = "";

  /** Each of {@code arguments} is a NAME=A,B,C. */
  public Grid(ScenarioSource source, List<String> arguments) {
    this.source = source;
    axes = Axes.read(arguments);
    combinations = Axes.combinations(axes);
    for (List<String> values : combinations) {
      try {
        check(read(values));
      } catch (RefusedInputException e) {
        refused.put(values, e);
      }
    }
    for (int axis = 0; axis < axes.size(); axis++) {
      for (String value : axes.get(axis).values()) {
        requireReadable(axis, value);
      }
    }
  }

  public String name() {
    return name;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public List<String> notes() {
    return List.copyOf(notes);
  }

  ScenarioSource.Loaded read(List<String> values) {
    return source.read(Sweep.assignments(axes, values));
  }

  /**
   * The scenario's reader blames --set for a value that came from --vary; this mends its message.
   */
  String reworded(String message) {
    String text = message;
    for (Sweep.Axis axis : axes) {
      text = text.replace("--set " + axis.name() + ":", "--vary " + axis.name() + ":");
    }
    return text;
  }

  private void check(ScenarioSource.Loaded loaded) {
    Scenario scenario = loaded.scenario();
    name = name.isEmpty() ? scenario.name() : name;
    loaded.warnings().forEach(warning -> warnings.add(reworded(warning)));
    notes.addAll(loaded.notes());
    for (Sweep.Axis axis : axes) {
      ModelledKeys.find(axis.name())
          .filter(setting -> setting.level() != Level.SITE)
          .ifPresent(setting -> noteOwnValues(scenario, setting));
    }
  }

  private void noteOwnValues(Scenario scenario, Setting<?> setting) {
    Object site = scenario.settings().get(setting);
    for (TableSpec table : scenario.tables()) {
      if (table.families().stream().noneMatch(f -> f.settings().get(setting).equals(site))) {
        String note =
            "table %s keeps its own %s; to vary that, name tables.%s.%s"
                .formatted(table.name(), setting.key(), table.name(), setting.key());
        warnings.add(note);
        notes.add(note);
      }
    }
  }

  private void requireReadable(int axis, String value) {
    List<List<String>> having =
        combinations.stream().filter(values -> values.get(axis).equals(value)).toList();
    if (refused.keySet().containsAll(having)) {
      RefusedInputException cause = Objects.requireNonNull(refused.get(having.get(0)));
      String first = Words.firstLine(cause);
      for (int i = 0; i < axes.size(); i++) {
        String lead = "--set " + axes.get(i).name() + ": ";
        if (first.startsWith(lead)) {
          throw Axes.refusal(axes.get(i).name(), first.substring(lead.length()));
        }
      }
      throw refused.size() == combinations.size()
          ? cause
          : Axes.refusal(axes.get(axis).name(), "with " + value + ", " + first);
    }
  }
}
