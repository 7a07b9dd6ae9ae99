package regionsim.settings;

import java.util.Set;

/** What only some versions of HBase do, and no key decides. */
public enum Behaviour {
  /** Elsewhere a full MemStore waits out the random delay of a periodic flush that is queued. */
  URGENT_FLUSH_REPLACES_DELAYED("1.7 2.5-3.0"),

  /** Elsewhere too many WALs flush all of a region's families, and not only those in the oldest. */
  WAL_FLUSH_PICKS_FAMILIES("2.4-3.0"),

  /** Elsewhere a file on one side of a split is a reference too, and so must be rewritten. */
  SPLIT_LINKS_FILES("2.4-3.0"),

  /** A cell's heap size is reckoned with pointers of 8 bytes and an array of its own. */
  FIXED_OBJECT_LAYOUT("1.2-1.3"),

  /** A block ends at its raw size even where a limit on its encoded size is given. */
  RAW_SIZE_ALWAYS_ENDS_BLOCK("1.2-2.5"),

  /** The client's number of retries counts the first attempt too. */
  FIRST_ATTEMPT_IS_A_RETRY("1.2-1.7"),

  /** Region counts beyond the slop start the balancer. */
  SLOP_STARTS_BALANCER("1.2-1.3 2.5-3.0"),

  /** A cost of {@code minCostNeedBalance} starts the balancer. */
  COST_STARTS_BALANCER("1.4-3.0"),

  /** A server without regions starts the balancer. */
  IDLE_SERVER_STARTS_BALANCER("1.7 2.3-3.0"),

  /** A skew is the sum of the servers' distances from the mean, and not the root of the squares. */
  LINEAR_SKEW("1.2-2.3"),

  /** A table's skew is judged only by the server that has most of its regions. */
  TABLE_SKEW_BY_FULLEST_SERVER("1.2-2.2"),

  /** One round of the balancer moves at most a quarter of the regions, or 600 if that is more. */
  LIMITED_MOVES("1.2-2.3");

  @SuppressWarnings("ImmutableEnumChecker") // The set is a copy that cannot be changed.
  private final Set<HBaseVersion> versions;

  Behaviour(String lines) {
    versions = Set.copyOf(HBaseVersion.lines(lines));
  }

  public boolean isIn(HBaseVersion version) {
    return versions.contains(version);
  }
}
