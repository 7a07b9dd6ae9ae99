package regionsim.keys;

/** The keys from {@code start} up to but not including {@code end}; an empty end is open. */
public record KeyRange(RowKey start, RowKey end) {
  public static final KeyRange ALL = new KeyRange(RowKey.EMPTY, RowKey.EMPTY);

  /** Whether cutting at the key leaves two ranges that are not empty. */
  public boolean isDividedBy(RowKey key) {
    return start.compareTo(key) < 0 && (end.isEmpty() || key.compareTo(end) < 0);
  }

  public KeyRange below(RowKey key) {
    return new KeyRange(start, key);
  }

  public KeyRange from(RowKey key) {
    return new KeyRange(key, end);
  }
}
