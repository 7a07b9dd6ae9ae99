package regionsim.imports.logs;

import regionsim.scenarios.tree.FilePosition;

/** A line that tells of an event, or of a part of one. */
record Sighting(Wording wording, Entry entry, String server, FilePosition place) {
  long time() {
    return entry.time();
  }
}
