package regionsim.result;

/** What asked for a flush. Too many changes count as periodic, since the same chore finds them. */
public enum FlushCause {
  SIZE,
  GLOBAL,
  WAL,
  PERIODIC,
  CLOSE,
  MANUAL
}
