package regionsim.result;

/**
 * One step on the way to a spike, recorded where it happened. A figure that does not apply is NaN.
 *
 * @param duration NaN for a state; for what was still under way at the end, the time until then
 */
public record Link(Kind kind, double time, double duration, double value, double limit) {
  /** What happened, and what {@code value} and {@code limit} then hold. */
  public enum Kind {
    /** So many requests waited in the server's compaction queues, for so many threads. */
    COMPACTION_QUEUE,
    /** A compaction of the region was running, on so many bytes in so many files. */
    REGION_COMPACTING,
    /** A throttle held the region's compactions to so many bytes a second. Only logs give this. */
    THROTTLED,
    /** A store had so many files, over the blocking count. */
    STORE_FILES,
    /** The region's flush was put off; the limit is the longest that it may be. */
    FLUSH_DELAYED,
    /** Writes filled the region's or server's MemStores at so many heap bytes a second. */
    WRITE_RATE,
    /** The region's flush had no thread: so many flushes ran, on so many threads. */
    FLUSH_QUEUED,
    /** A flush of so many heap bytes was running, and its memory was not free yet. */
    FLUSH_RUNNING,
    /** The server had so many regions; the limit is the heap bytes of the largest not flushing. */
    REGIONS,
    /** The region's MemStores were at their blocking size, in heap bytes. */
    REGION_MEMSTORE,
    /** The server's MemStores were at their global limit, in heap bytes. */
    GLOBAL_MEMSTORE,
    /** The region turned writes away. */
    REFUSED,
    /** The server held all writes in its handlers. */
    HELD,
    /** The region had so many bytes, over its split threshold. */
    REGION_SIZE,
    /** The region went offline and flushed its last so many data bytes. */
    CLOSE_FLUSH,
    /** From going offline until the region, or what took its place, served. */
    OFFLINE,
    /** A server with so many regions died, and the master did not know yet. */
    DETECTION,
    /** So many bytes of WALs were split. */
    WAL_SPLITTING,
    /** So many regions replayed their edits and opened. */
    REOPENING,
    /** The server was sent so many requests a second; the limit is what it could serve. */
    LOAD,
    /** So many blocking callers could send no more than the limit of requests a second. */
    CALLERS,
    /** A flush wrote a file of so many bytes. */
    FLUSH,
    /** A compaction read so many bytes, and wrote as many as the limit. */
    COMPACTION,
    /**
     * The drives were busy for this share of their time, with so many of its own files being
     * written.
     */
    DISK_BUSY,
    /** So many bytes awaited write-back; at the limit Linux slows their writers down. */
    DIRTY_PAGES,
    /** So many bytes of a dead server's WALs or blocks were copied. */
    COPYING,
    /** This share of a read's blocks was not cached; the limit is the cache's bytes. */
    CACHE_MISSES
  }

  /** A state at a moment. */
  public static Link at(Kind kind, double time, double value, double limit) {
    return new Link(kind, time, Double.NaN, value, limit);
  }
}
