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
  /** Requests took turns at one row's lock. */
  ROW_LOCK,
  /** The server's link was full. */
  NETWORK,
  /** The WAL's own traffic filled the drives, or its syncs waited for them. */
  WAL,
  /** The workload's blocking callers were too few for its rate. */
  THREADS,
  /** Reads or WAL syncs waited for drives that flushes kept busy. */
  FLUSH,
  /** Reads or WAL syncs waited for drives that minor compactions kept busy. */
  MINOR_COMPACTION,
  /** Reads or WAL syncs waited for drives that major compactions kept busy. */
  MAJOR_COMPACTION,
  /** Reads or WAL syncs waited for drives that split a dead server's WALs or copied its blocks. */
  RECOVERY,
  /** Reads of blocks that no cache held filled the drives. */
  READS,
  /** Reads missed the block cache, as a compaction, split or move had left it cold. */
  COLD_CACHE
}
