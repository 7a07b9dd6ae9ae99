package regionsim.validation.hbase;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.settings.Settings;

/** The scenario's settings as HBase reads them: numbers without units, and full class names. */
public final class RawSettings {
  /** Factors from bytes and seconds to HBase's units: the same, ms, MB, days, and 0 for off. */
  private static final double[] SCALES = {1, 1000, 0x1p-20, 1.0 / 86_400, 0};

  private static final List<String> PACKAGES =
      List.of(
          "regionserver", "regionserver.compactions", "regionserver.throttle", "master.balancer");

  private RawSettings() {}

  /** What one level sets beyond the level above it. */
  public static Map<String, String> of(Settings settings, Settings above) {
    Map<String, String> raw = new TreeMap<>();
    for (Setting<?> setting : ModelledKeys.all()) {
      boolean inherited = above.isSet(setting) && above.get(setting).equals(settings.get(setting));
      if (settings.isSet(setting) && !inherited) {
        raw.put(setting.key(), text(setting, settings));
      }
    }
    return raw;
  }

  private static <T> String text(Setting<T> setting, Settings settings) {
    if (!(settings.get(setting) instanceof Number number)) {
      return qualified(settings.print(setting));
    }
    // The reader takes a bare number in HBase's own unit, so the right one reads back unchanged.
    return DoubleStream.of(SCALES)
        .mapToObj(
            scale ->
                scale == 1
                    ? new BigDecimal(number.toString())
                    : new BigDecimal(number.doubleValue() * scale, MathContext.DECIMAL64))
        .map(scaled -> scaled.stripTrailingZeros().toPlainString())
        .filter(text -> readsBack(text, setting, settings))
        .findFirst()
        .orElseThrow();
  }

  private static <T> boolean readsBack(String text, Setting<T> setting, Settings settings) {
    try {
      return settings
          .with(setting, setting.type().parse(text))
          .get(setting)
          .equals(settings.get(setting));
    } catch (IllegalArgumentException outOfRange) {
      return false;
    }
  }

  private static String qualified(String word) {
    return PACKAGES.stream()
        .map(name -> "org.apache.hadoop.hbase." + name + "." + word)
        .filter(name -> ClassLoader.getSystemResource(name.replace('.', '/') + ".class") != null)
        .findFirst()
        .orElse(word);
  }
}
