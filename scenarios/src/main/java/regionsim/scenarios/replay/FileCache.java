package regionsim.scenarios.replay;

import java.io.File;
import java.lang.ref.SoftReference;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Keeps what has been read from files for as long as memory allows, so that the variants of a
 * comparison and the points of a sweep do not each read a long trace again.
 */
final class FileCache {
  private static final Map<Key, SoftReference<Object>> KEPT = new HashMap<>();

  private record Key(Path path, long length, long modified, Object query) {}

  private FileCache() {}

  static synchronized <T> T of(Path path, Object query, Class<T> type, Supplier<T> reader) {
    File file = path.toFile();
    Key key = new Key(path.toAbsolutePath(), file.length(), file.lastModified(), query);
    SoftReference<Object> kept = KEPT.get(key);
    Object found = kept == null ? null : kept.get();
    if (found != null) {
      return type.cast(found);
    }
    T reading = reader.get();
    KEPT.put(key, new SoftReference<>(reading));
    return reading;
  }
}
