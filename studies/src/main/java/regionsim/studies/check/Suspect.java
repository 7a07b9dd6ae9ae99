package regionsim.studies.check;

/**
 * An input that may be off.
 *
 * @param table empty if it is not one table's
 * @param higher whether the real cluster has more of it than the scenario states
 * @param evidence the figure that points to it
 */
public record Suspect(Input input, String table, boolean higher, CheckedFigure evidence) {
  /** What a scenario may state wrongly. */
  public enum Input {
    /** The scenario lacks the table, or the cluster does. */
    TABLE,
    WRITE_RATE,
    PEAK_RATE,
    CELLS,
    /** The same data comes in more or fewer cells. */
    CELL_COUNT,
    /** The files cannot tell which, or both are off. */
    RATE_OR_CELLS,
    READ_RATE,
    COMPRESSION,
    /** The room for MemStores on a server. */
    HEAP,
    WAL_LIMIT,
    FLUSH_INTERVAL,
    /** Flushes and moves that an operator, a snapshot or the balancer caused. */
    ACTIONS,
    FLUSH_SIZE,
    EXISTING_DATA,
    /** Overwrites, deletes and expiry. */
    DISCARDED_DATA,
    MAJOR_COMPACTIONS,
    SPLIT_SIZE,
    REGION_COUNT,
    /** How readily compactions begin. */
    COMPACTION_WORK,
    /** How fast flushes and compactions run. */
    WRITING_SPEED,
    CACHE,
    SERVER_SPEED
  }
}
