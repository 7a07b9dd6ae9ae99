package regionsim.imports.logs;

import regionsim.scenarios.tree.FilePosition;

/** A line that tells of an event, or of a part of one. */
record EventLine(LogMessage kind, LogEntry entry, String server, FilePosition place) {
  long time() {
    return entry.time();
  }
}
