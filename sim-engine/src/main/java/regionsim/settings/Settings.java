package regionsim.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values for a site, table or family, layered as in HBase's {@code CompoundConfiguration}. */
public final class Settings {
  public static final Settings DEFAULTS = of(HBaseVersion.DEFAULT);

  private final HBaseVersion version;
  private final VersionKeys keys;
  private final Map<Setting<?>, Object> values;

  private Settings(HBaseVersion version, VersionKeys keys, Map<Setting<?>, Object> values) {
    this.version = version;
    this.keys = keys;
    this.values = values;
  }

  /** The defaults of a version. */
  public static Settings of(HBaseVersion version) {
    return new Settings(version, new VersionKeys(version), Map.of());
  }

  public HBaseVersion version() {
    return version;
  }

  public boolean has(Behaviour behaviour) {
    return behaviour.isIn(version);
  }

  /** Whether this version takes any notice of the key when it is set at that level. */
  public boolean reads(Setting<?> setting, Level level) {
    return keys.reads(setting, level);
  }

  /** Whether this version has the key at all. */
  public boolean knows(Setting<?> setting) {
    return Stream.of(Level.values()).anyMatch(level -> reads(setting, level));
  }

  /** The value that HBase would use: as given or derived from other keys, and then corrected. */
  @SuppressWarnings("unchecked")
  public <T> T get(Setting<T> setting) {
    T given = (T) values.get(setting);
    return setting.effective(given == null ? keys.fallback(setting, this) : given, this);
  }

  /** Whether any level gave a value, for keys whose default HBase computes. */
  public boolean isSet(Setting<?> setting) {
    return values.containsKey(setting);
  }

  public <T> Settings with(Setting<T> setting, T value) {
    Map<Setting<?>, Object> changed = new HashMap<>(values);
    changed.put(setting, value);
    return new Settings(version, keys, changed);
  }

  /** The effective value as a user would type it. */
  public <T> String print(Setting<T> setting) {
    return setting.type().print(get(setting));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings settings
        && version == settings.version
        && values.equals(settings.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }
}
