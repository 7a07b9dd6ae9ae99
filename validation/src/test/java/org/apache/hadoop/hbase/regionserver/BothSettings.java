package org.apache.hadoop.hbase.regionserver;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import regionsim.settings.Setting;
import regionsim.settings.Settings;

/** The same keys given to HBase and to the model. */
final class BothSettings {
  private static final Configuration DEFAULTS = defaults();

  final Configuration hbase = new Configuration(DEFAULTS);
  Settings ours = Settings.DEFAULTS;

  private final Map<String, String> given = new TreeMap<>();

  private static Configuration defaults() {
    Configuration defaults = HBaseConfiguration.create();
    // Or HBase would look up this host's name whenever it weighs a file's locality.
    defaults.set("hbase.unsafe.regionserver.hostname", "localhost");
    return defaults;
  }

  <T> void set(Setting<T> setting, Object value) {
    given.put(setting.key(), value.toString());
    hbase.set(setting.key(), value.toString());
    ours = ours.with(setting, setting.type().parse(value.toString()));
  }

  /** Leaves the default one time in three. */
  void maybe(SplittableRandom random, Setting<?> setting, Object value) {
    if (random.nextInt(3) > 0) {
      set(setting, value);
    }
  }

  Map<String, String> given() {
    return given;
  }
}
