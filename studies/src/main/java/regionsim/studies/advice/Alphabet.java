package regionsim.studies.advice;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import regionsim.keys.RowKey;

/**
 * The common prefix of some row keys, and the bytes that can follow it.
 *
 * @param next unsigned, in ascending order
 */
public record Alphabet(RowKey prefix, List<Integer> next) {
  static Alphabet of(List<RowKey> keys) {
    byte[] first = Collections.min(keys).toBytes();
    int differsAt = Arrays.mismatch(first, Collections.max(keys).toBytes());
    int shared = Math.max(0, differsAt);
    return new Alphabet(
        RowKey.of(Arrays.copyOf(first, shared)),
        keys.stream()
            .filter(key -> key.length() > shared)
            .map(key -> Byte.toUnsignedInt(key.toBytes()[shared]))
            .distinct()
            .sorted()
            .toList());
  }
}
