package regionsim.scenarios.hbase;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import regionsim.settings.ModelledKeys;
import regionsim.settings.Setting;
import regionsim.spelling.Spelling;

/** All of HBase's keys. They are loaded only when a scenario names one that is not modelled. */
final class RealKeys {
  /** Each key with its value in hbase-default.xml, if it has one. */
  private static final Properties DEFAULTS = load();

  /** The keys that 2.6 lacks, and that can change a result in another version. */
  private static final Set<String> OF_OTHER_VERSIONS =
      Set.of(
          "hbase.bucketcache.rambuffer.enable",
          "hbase.hstore.compaction.complete",
          "hbase.master.balancer.stochastic.cpRequestCost",
          "hbase.regionserver.compaction.private.readers",
          "hbase.regionserver.thread.merge",
          "hbase.regionserver.wal.too.old.sec");

  private static final List<Harmless> HARMLESS = loadHarmless();
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d*+)?[fF]?");

  /** Keys that cannot change a result while they have one of these values. */
  private record Harmless(Pattern keys, String values) {
    boolean covers(String key, String value) {
      return keys.matcher(key).matches()
          && (same(value, values) || value.matches("(?is)" + values));
    }
  }

  private RealKeys() {}

  /** The keys of HDFS and of the codecs' modules are not listed, so all of them count as real. */
  static boolean contains(String key) {
    return DEFAULTS.containsKey(key)
        || OF_OTHER_VERSIONS.contains(key)
        || key.matches("(dfs|hbase\\.io\\.compress)\\..*");
  }

  /** What to say of a real key that the model does not read. */
  static String unmodelled(String key) {
    return "a real key, but not modelled; the run ignores it"
        + (key.equals("dfs.replication") ? ", and takes cluster.hardware.replication" : "");
  }

  /** A key is taken to matter unless it is known not to, so that none is dropped in silence. */
  static boolean couldChangeResult(String key, String value) {
    return !value.isEmpty()
        && !same(value, DEFAULTS.getProperty(key, ""))
        && HARMLESS.stream().noneMatch(rule -> rule.covers(key, value));
  }

  private static boolean same(String value, String other) {
    return value.equalsIgnoreCase(other)
        || (NUMBER.matcher(value).matches()
            && NUMBER.matcher(other).matches()
            && Double.parseDouble(value) == Double.parseDouble(other));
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

  private static List<Harmless> loadHarmless() {
    try (InputStream in = RealKeys.class.getResourceAsStream("harmless-keys.txt")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" = ", 2))
          .map(rule -> new Harmless(Pattern.compile(rule[0]), rule.length > 1 ? rule[1] : ".*"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
