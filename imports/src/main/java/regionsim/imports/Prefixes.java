package regionsim.imports;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import regionsim.keys.RowKey;

/** Finds, for each region, a prefix under which every key falls in that region. */
final class Prefixes {
  private Prefixes() {}

  /**
   * The prefix is empty for a region with room for only a few keys, as between {@code a} and {@code
   * a\x00}.
   *
   * @param starts the regions' start keys, in order and from the empty key
   */
  static Optional<RowKey> of(List<RowKey> starts, int region) {
    RowKey start = starts.get(region);
    if (region + 1 == starts.size()) {
      return Optional.of(start);
    }
    byte[] end = starts.get(region + 1).toBytes();
    if (Arrays.mismatch(start.toBytes(), end) < start.length()) {
      return Optional.of(start);
    }
    // The end begins with the start, so go on to just below it.
    for (int i = start.length(); i < end.length; i++) {
      if (end[i] != 0) {
        end[i]--;
        return Optional.of(RowKey.of(Arrays.copyOf(end, i + 1)));
      }
    }
    return Optional.empty();
  }
}
