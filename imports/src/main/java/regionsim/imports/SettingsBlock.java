package regionsim.imports;

import java.util.List;
import java.util.Optional;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.hbase.ConfigLayer;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Level;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;

/** Writes the keys that take effect at one level, under their current names and with units. */
final class SettingsBlock {
  private SettingsBlock() {}

  /** Fills the block, and returns the layer on which the next level lies. */
  static ConfigLayer write(
      Node keys, ConfigLayer above, Level level, Yaml block, Problems problems) {
    List<YamlValue> entries =
        YamlValue.root(keys, problems).entries().stream()
            .filter(SettingsBlock::isKnownClass)
            .toList();
    ConfigLayer layer = above.with(entries, level);
    for (YamlValue entry : entries) {
      Setting<?> setting = ModelledKeys.find(entry.name()).orElseThrow();
      // A key that this version lacks is kept, since it would count after an upgrade.
      boolean dormant =
          !layer.settings().knows(setting) && setting.isReadAt(level) && !setting.isOldName();
      if (dormant) {
        block.put(setting.key(), Yaml.word(text(entry)).from(entry.place()));
      }
      if (!entry.equals(layer.given().get(setting))) {
        continue;
      }
      if (!setting.isOldName()) {
        block.put(setting.key(), Yaml.word(withUnit(setting, text(entry))).from(entry.place()));
        continue;
      }
      for (Setting<?> current : ModelledKeys.all()) {
        if (current.source().equals(Optional.of(setting)) && !layer.settings().isSet(current)) {
          Yaml value = Yaml.word(layer.settings().print(current));
          block.put(current.key(), value.from(entry.place()).comment("from " + setting.key()));
        }
      }
    }
    return layer;
  }

  /** A real cluster may name a class that the model lacks. A scenario may not, so it is dropped. */
  private static boolean isKnownClass(YamlValue entry) {
    Setting<?> setting = ModelledKeys.find(entry.name()).orElseThrow();
    try {
      setting.type().parse(text(entry));
    } catch (IllegalArgumentException e) {
      if (!setting.type().names().isEmpty() && text(entry).contains(".")) {
        entry.note("the class " + text(entry) + " is not modelled; the run goes on without it");
        return false;
      }
    }
    return true;
  }

  private static <T> String withUnit(Setting<T> setting, String text) {
    return setting.type().approximates(text)
        ? text
        : setting.type().print(setting.type().parse(text));
  }

  private static String text(YamlValue entry) {
    return entry.parse(String::strip).orElseThrow();
  }
}
