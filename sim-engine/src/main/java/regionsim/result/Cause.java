package regionsim.result;

/** Why requests were delayed. */
public enum Cause {
  /** The region was offline while it split. */
  SPLIT,
  /** The region was offline while the balancer moved it. */
  MOVE,
  /** The region was offline while it merged with its neighbour. */
  MERGE,
  /** The region was offline from its server's crash until it had replayed its edits elsewhere. */
  CRASH,
  /** The region refused writes at its block multiplier, as too many store files held its flush. */
  STORE_FILES,
  /** The region refused writes at its block multiplier, as flushing was too slow. */
  REGION_MEMSTORE,
  /** The server held all writes at its global MemStore limit. */
  GLOBAL_MEMSTORE,
  /** More requests arrived than the server has handlers for. */
  HANDLERS,
  /** More requests arrived than the server's processors can serve. */
  CPU,
  /** The WAL's own traffic filled the disk. */
  WAL,
  /** The workload's blocking callers were too few for its rate. */
  THREADS,
  /** WAL syncs queued for the disk behind a flush. */
  FLUSH,
  /** WAL syncs queued for the disk behind a minor compaction. */
  MINOR_COMPACTION,
  /** WAL syncs queued for the disk behind a major compaction. */
  MAJOR_COMPACTION,
  /** Reads of blocks that the block cache did not hold filled the disk. */
  READS,
  /** Reads missed the block cache, as a compaction, split or move had left it cold. */
  COLD_CACHE
}
