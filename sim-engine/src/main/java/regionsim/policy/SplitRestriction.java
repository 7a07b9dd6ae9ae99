package regionsim.policy;

import java.util.Arrays;
import regionsim.keys.RowKey;

/** Shortens a split point, so that rows with a common prefix stay in one region. */
public interface SplitRestriction {
  SplitRestriction NONE = point -> point;

  RowKey cut(RowKey point);

  /** HBase takes a length that is not positive to mean no restriction. */
  static SplitRestriction toLength(int length) {
    return point -> length > 0 && length < point.length() ? prefix(point, length) : point;
  }

  /** Likewise an empty delimiter. */
  static SplitRestriction before(String delimiter) {
    byte[] sought = RowKey.utf8(delimiter).toBytes();
    return point -> {
      byte[] bytes = point.toBytes();
      for (int at = 0; sought.length > 0 && at + sought.length <= bytes.length; at++) {
        if (Arrays.equals(bytes, at, at + sought.length, sought, 0, sought.length)) {
          return prefix(point, at);
        }
      }
      return point;
    };
  }

  private static RowKey prefix(RowKey key, int length) {
    return RowKey.of(Arrays.copyOf(key.toBytes(), length));
  }
}
