package regionsim.imports.logs;

/** A span of the logs' clock, with both ends. */
record Window(long from, long to) {
  Window join(Window other) {
    return new Window(Math.min(from, other.from), Math.max(to, other.to));
  }

  boolean holds(long time) {
    return from <= time && time <= to;
  }

  /** The seconds from the window's start to a time. */
  double seconds(long time) {
    return (time - from) / 1000.0;
  }
}
