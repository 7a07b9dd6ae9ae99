package regionsim.settings;

import java.util.Locale;
import java.util.stream.Stream;

/** Where a BucketCache keeps its blocks. */
public enum CacheEngine {
  NONE,
  OFFHEAP,
  /** On a device of its own, whether read as a file, mapped, or persistent memory. */
  FILE;

  /** Reads the names of BucketCache.getIOEngineFromName. */
  static final class Type implements ValueType<CacheEngine> {
    @Override
    public CacheEngine parse(String text) {
      String name = text.toLowerCase(Locale.ROOT);
      if (name.isEmpty() || name.equals("none")) {
        return NONE;
      }
      if (name.startsWith("offheap")) {
        return OFFHEAP;
      }
      if (Stream.of("file:", "files:", "mmap:", "pmem:").anyMatch(name::startsWith)) {
        return FILE;
      }
      throw new IllegalArgumentException(
          "'" + text + "' is not offheap, or file:, files:, mmap: or pmem: with a path");
    }

    @Override
    public String print(CacheEngine value) {
      return value == FILE ? "file:" : value.name().toLowerCase(Locale.ROOT);
    }
  }
}
