package regionsim.studies.advice;

import regionsim.keys.RowKey;

/** Something that is wrong with a table's keys, with its evidence. A part is named by its text. */
public sealed interface KeyFinding {
  /** The rowkey starts with a part that only rises or only falls. */
  record RisingPrefix(String part, boolean falling) implements KeyFinding {}

  /** The writes of a moment go to a part of the key space that changes with time. */
  record MovingHotSpot(String part) implements KeyFinding {}

  /** A trace's hot range moves, and at times gives one of so many balanced regions this share. */
  record MovingRange(double share, int regions) implements KeyFinding {}

  /** So few prefixes stand before a rising part that some servers must idle. */
  record FewBuckets(String prefix, long buckets, int servers) implements KeyFinding {}

  /** One row, or one run of rising keys, leaves its region this share under balanced splits. */
  record HotKey(RowKey example, double share, int servers) implements KeyFinding {}

  /** The table starts with too few regions to reach every server. */
  record FewRegions(int regions, int servers) implements KeyFinding {}

  /**
   * The hottest region gets far more than it would with as many well-placed splits.
   *
   * @param keys how the written keys begin
   * @param splits how the split keys begin
   */
  record MissedSplits(
      Alphabet keys, Alphabet splits, int regions, double hottest, double attainable)
      implements KeyFinding {}

  /** A bucket number can be below zero, so that the part has {@code values} values. */
  record NegativeRemainder(String part, long values) implements KeyFinding {}

  /** A workload looks rows up again, but cannot know which of the random salts they have. */
  record RandomSalt(String part, double values, String workload, boolean fetched)
      implements KeyFinding {}

  /** The key holds a source that a get does not know, or that differs at each update of a row. */
  record ChangingField(String source, String workload, boolean fetched) implements KeyFinding {}

  /** A workload is {@code meant} to write more rows than its keys can tell apart. */
  record Collisions(String workload, double meant, double rows) implements KeyFinding {}

  /** Two parts of varying length touch, so that different values can give the same bytes. */
  record Ambiguous(String first, String second) implements KeyFinding {}

  /** A key of {@link #SHORT} bytes would save these shares of the cells' heap and file bytes. */
  record LongKey(double length, double heapSaved, double dataSaved) implements KeyFinding {
    /** A raw MD5 digest, which can stand for any id. */
    public static final int SHORT = 16;
  }
}
