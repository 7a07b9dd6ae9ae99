package regionsim.policy;

import java.util.Arrays;
import regionsim.keys.RowKey;

/** HBase's {@code RegionSplitRestriction}: shortens a split point to keep a prefix together. */
public interface SplitRestriction {
  SplitRestriction NONE = point -> point;

  RowKey cut(RowKey point);

  /** HBase takes a length that is not positive to mean no restriction. */
  static SplitRestriction toLength(int length) {
    return point -> length > 0 && length < point.length() ? prefix(point, length) : point;
  }

  /** Cuts before the first delimiter. HBase takes an empty one to mean no restriction. */
  static SplitRestriction before(String delimiter) {
    String sought = RowKey.utf8(delimiter).toChars();
    return point -> {
      int at = sought.isEmpty() ? -1 : point.toChars().indexOf(sought);
      return at < 0 ? point : prefix(point, at);
    };
  }

  private static RowKey prefix(RowKey key, int length) {
    return RowKey.of(Arrays.copyOf(key.toBytes(), length));
  }
}
