package regionsim.result;

/** Where a request's time goes. */
public enum TimeUse {
  /** Waiting for a caller's thread, a handler or a retry. */
  QUEUE,
  /** Waiting for a row's lock. */
  LOCK,
  /** Running on a processor, or waiting for one. */
  PROCESSOR,
  /** Waiting for the WAL's sync. */
  WAL,
  /** Reading from the drives, or waiting for them. */
  DISK,
  /** Round trips, and bytes on the link. */
  NETWORK,
  /** Pauses of the garbage collector. */
  COLLECTOR
}
