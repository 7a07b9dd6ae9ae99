package regionsim.scenarios.hbase;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.HBaseVersion;
import regionsim.settings.Level;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.settings.Settings;
import regionsim.settings.StartupChecks;

/**
 * The settings at one level, and where each was given.
 *
 * @param given the values of this level and those above it, as they were typed
 */
public record ConfigLayer(Settings settings, Map<Setting<?>, YamlValue> given) {
  public static ConfigLayer defaults(HBaseVersion version) {
    return new ConfigLayer(Settings.of(version), Map.of());
  }

  /** This layer with the keys of an {@code hbase:} block over it. */
  public ConfigLayer with(Collection<YamlValue> entries, Level level) {
    ConfigLayer layer = this;
    for (YamlValue entry : entries) {
      Optional<Setting<?>> setting = ModelledKeys.find(entry.name());
      if (setting.isEmpty()) {
        reportUnknown(entry);
      } else if (!settings.reads(setting.get(), level)) {
        reportIgnored(entry, setting.get());
      } else {
        layer = layer.with(setting.get(), entry);
      }
    }
    return layer;
  }

  private <T> ConfigLayer with(Setting<T> setting, YamlValue entry) {
    Optional<T> value = entry.as(setting.type());
    if (value.isEmpty()) {
      return this;
    }
    Settings changed = settings.with(setting, value.get());
    String text = entry.parse(String::strip).orElseThrow();
    String used = changed.print(setting);
    if (setting.type().approximates(text)) {
      entry.note(text + " is not modelled; the run uses " + used);
    } else if (!used.equals(setting.type().print(value.get())) && !used.equals("never")) {
      entry.warn("HBase uses " + used + " in place of " + text + ", and so does the run");
    }
    Map<Setting<?>, YamlValue> all = new HashMap<>(given);
    all.put(setting, entry);
    return new ConfigLayer(changed, all);
  }

  private static void reportUnknown(YamlValue entry) {
    if (RealKeys.contains(entry.name())) {
      String value = entry.node() instanceof Node.Scalar text ? text.text().strip() : "[]";
      if (RealKeys.couldChangeResult(entry.name(), value)) {
        entry.note(RealKeys.unmodelled(entry.name()));
      }
    } else if (entry.isMap()) {
      entry.error(
          "write each HBase key in full on one line, such as hbase.hstore.compaction.max: 10");
    } else {
      entry.error(
          "HBase has no such key"
              + RealKeys.nearest(entry.name())
                  .map(real -> "; did you mean '" + real + "'?")
                  .orElse("; 'regionsim settings' lists those that are modelled"));
    }
  }

  private void reportIgnored(YamlValue entry, Setting<?> setting) {
    if (!settings.knows(setting)) {
      entry.note("HBase " + settings.version() + " ignores this key, and so does the run");
      return;
    }
    String levels =
        Stream.of(Level.values())
            .filter(level -> settings.reads(setting, level))
            .map(level -> level.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" or "));
    entry.note(
        "HBase ignores the key here, and so does the run; it is read at " + levels + " level");
  }

  /** Reports what HBase would refuse, at the key that the user is likeliest to want to change. */
  public void check() {
    report(StartupChecks.refusals(settings));
  }

  /** Makes those checks, and the ones that HBase makes of a column family. */
  public void checkFamily(boolean hasTtl) {
    check();
    report(StartupChecks.refusalsOfFamily(settings, hasTtl));
  }

  private void report(List<StartupChecks.Refusal> refusals) {
    for (StartupChecks.Refusal refusal : refusals) {
      Setting<?> culprit =
          refusal.culprits().stream().filter(given::containsKey).findFirst().orElseThrow();
      Objects.requireNonNull(given.get(culprit)).error(refusal.reason());
    }
  }

  /** Where a setting's value comes from: a file's line, an option, another key or the default. */
  public String origin(Setting<?> setting) {
    YamlValue value = given.get(setting);
    if (value != null) {
      return value.place().toString();
    }
    return setting
        .source()
        .filter(given::containsKey)
        .map(source -> "from " + source)
        .orElse(
            settings.version() == HBaseVersion.DEFAULT
                ? "default"
                : "default of " + settings.version());
  }
}
