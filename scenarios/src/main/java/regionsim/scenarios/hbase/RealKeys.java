package regionsim.scenarios.hbase;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeSet;
import java.util.regex.Pattern;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.spelling.Spelling;

/** All of HBase's keys. They are loaded only when a scenario names one that is not modelled. */
final class RealKeys {
  /** The topics on which a site file's key can change the path of a write. */
  private static final Pattern BEARS_ON_MODEL =
      Pattern.compile(
          "(?i)memstore|flush|compact|split|balanc|normalizer|offpeak|callqueue|hstore|hregion\\."
              + "|logroll|hlog\\.|wal\\.(provider|hsync|regiongrouping|enablecompression)"
              + "|client\\.(pause|backpressure)|parallel\\.put|quota\\.enabled|storefile\\.bloom"
              + "|rpc\\.write|block\\.cache\\.memory|free\\.heap|^dfs\\.(replication|blocksize)$");

  /** Each key with its value in hbase-default.xml, if it has one. */
  private static final Properties DEFAULTS = load();

  private RealKeys() {}

  /** HDFS's keys are not listed, so all of them count as real. */
  static boolean contains(String key) {
    return DEFAULTS.containsKey(key) || key.startsWith("dfs.");
  }

  /** What to say of a real key that the model does not read. */
  static String unmodelled(String key) {
    return "a real key, but not modelled; the run ignores it"
        + (key.equals("dfs.replication") ? ", and takes cluster.hardware.replication" : "");
  }

  static boolean couldChangeResult(String key, String value) {
    return BEARS_ON_MODEL.matcher(key).find() && !value.equals(DEFAULTS.getProperty(key));
  }

  static Optional<String> nearestModelled(String key, int maxEdits) {
    return Spelling.nearest(key, modelled(), maxEdits);
  }

  /** The key that was probably meant: a close one, or else a modelled one with that ending. */
  static Optional<String> nearest(String key) {
    List<String> all = new ArrayList<>(modelled());
    all.addAll(new TreeSet<>(DEFAULTS.stringPropertyNames()));
    String ending = letters(key.replaceFirst("^hbase\\.", ""));
    return Spelling.nearest(key, all, 3)
        .or(() -> modelled().stream().filter(real -> letters(real).endsWith(ending)).findFirst())
        .or(() -> Spelling.nearest(key, all, Math.min(16, key.length() / 3)));
  }

  /** Drops case and punctuation, so that the shell's MEMSTORE_FLUSHSIZE finds its key. */
  private static String letters(String key) {
    return key.toLowerCase(Locale.ROOT).replaceAll("[._]", "");
  }

  private static List<String> modelled() {
    return ModelledKeys.all().stream().map(Setting::key).toList();
  }

  private static Properties load() {
    try (InputStream in = RealKeys.class.getResourceAsStream("real-keys.properties")) {
      Properties keys = new Properties();
      keys.load(in);
      return keys;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
