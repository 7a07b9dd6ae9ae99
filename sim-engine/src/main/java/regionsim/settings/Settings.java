package regionsim.settings;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values for a site, table or family, layered as in HBase's {@code CompoundConfiguration}. */
public final class Settings {
  public static final Settings DEFAULTS = new Settings(Map.of());

  private final Map<Setting<?>, Object> values;

  private Settings(Map<Setting<?>, Object> values) {
    this.values = values;
  }

  /** The value that HBase would use: as given or derived from other keys, and then corrected. */
  @SuppressWarnings("unchecked")
  public <T> T get(Setting<T> setting) {
    return setting.effective((T) values.get(setting), this);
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

  /** The effective value as a user would type it. */
  public <T> String print(Setting<T> setting) {
    return setting.type().print(get(setting));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings settings && values.equals(settings.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }
}
