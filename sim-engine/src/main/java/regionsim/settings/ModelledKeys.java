package regionsim.settings;

import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lists every setting. They are found by reflection, so declaring a constant is enough. */
public final class ModelledKeys {
  private static final Map<String, Setting<?>> BY_KEY =
      collect(
          FlushSettings.class,
          WalSettings.class,
          CompactionSettings.class,
          DateTieredSettings.class,
          SplitSettings.class,
          BalancerSettings.class,
          RpcSettings.class,
          ReadSettings.class,
          MasterSettings.class,
          StartupChecks.class);

  private ModelledKeys() {}

  /** Returns the settings by topic, in the order of their declarations. */
  public static List<Setting<?>> all() {
    return List.copyOf(BY_KEY.values());
  }

  public static Optional<Setting<?>> find(String key) {
    return Optional.ofNullable(BY_KEY.get(key));
  }

  private static Map<String, Setting<?>> collect(Class<?>... topics) {
    Map<String, Setting<?>> settings = new LinkedHashMap<>();
    for (Class<?> topic : topics) {
      for (Field field : topic.getFields()) {
        try {
          if (field.get(null) instanceof Setting<?> setting) {
            settings.put(setting.key(), setting);
          }
        } catch (IllegalAccessException e) {
          throw new LinkageError(field + " is public", e);
        }
      }
    }
    return settings;
  }
}
