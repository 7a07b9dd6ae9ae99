package regionsim.ipc;

import java.util.List;
import regionsim.result.Cause;
import regionsim.result.TimeUse;

/** What requests queue for inside their handlers. */
enum Resource {
  /** In seconds of one processor. */
  PROCESSORS(Cause.CPU, TimeUse.PROCESSOR),
  /** In seconds of one drive. */
  DRIVES(Cause.READS, TimeUse.DISK),
  /** In bytes. It has a limit only while Linux throttles writers. */
  WAL(Cause.WAL, TimeUse.WAL),
  /** In seconds. A DataNode forces one packet of the WAL to its drive after another. */
  FORCED_SYNCS(Cause.WAL, TimeUse.WAL),
  /** In seconds for which the busiest row is locked. */
  ROW_LOCK(Cause.ROW_LOCK, TimeUse.LOCK),
  /** In bytes. */
  LINK_IN(Cause.NETWORK, TimeUse.NETWORK),
  /** In bytes. */
  LINK_OUT(Cause.NETWORK, TimeUse.NETWORK);

  static final List<Resource> ALL = List.of(values());
  static final int COUNT = ALL.size();

  final Cause cause;
  final TimeUse time;

  Resource(Cause cause, TimeUse time) {
    this.cause = cause;
    this.time = time;
  }
}
