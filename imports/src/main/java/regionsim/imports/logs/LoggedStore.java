package regionsim.imports.logs;

/**
 * One family of a region. No line at INFO counts its files, so they are followed as a change since
 * it was first seen, and each compaction shows how many more there must have been then.
 */
final class LoggedStore {
  final LoggedRegion region;
  final String family;

  /** Files gained since it was first seen. */
  int gained;

  /** The fewest files that it can have had when it was first seen. */
  int initial;

  /** Whether a compaction of all its files has made the count exact. */
  boolean counted;

  /** The store's size; -1 until a compaction reports it. */
  double bytes = -1;

  LoggedStore(LoggedRegion region, String family) {
    this.region = region;
    this.family = family;
  }

  void add(double size) {
    gained++;
    bytes = bytes < 0 || size < 0 ? -1 : bytes + size;
  }

  /** Records that the store had at least so many files when it had gained {@code gainedThen}. */
  void had(int files, int gainedThen) {
    initial = Math.max(initial, files - gainedThen);
  }
}
