package regionsim.settings;

import java.util.HashMap;
import java.util.Map;

/** The effective values at one level: site, table or family. */
public final class Settings {
  public static final Settings DEFAULTS = new Settings(Map.of());

  private final Map<Setting<?>, Object> values;

  private Settings(Map<Setting<?>, Object> values) {
    this.values = values;
  }

  @SuppressWarnings("unchecked")
  public <T> T get(Setting<T> setting) {
    return (T) values.getOrDefault(setting, setting.fallback());
  }

  /** Whether any level gave a value, for keys whose default HBase computes. */
  public boolean isSet(Setting<?> setting) {
    return values.containsKey(setting);
  }

  public <T> Settings with(Setting<T> setting, T value) {
    Map<Setting<?>, Object> changed = new HashMap<>(values);
    changed.put(setting, value);
    return new Settings(changed);
  }
}
