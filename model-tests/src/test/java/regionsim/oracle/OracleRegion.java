package regionsim.oracle;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A region that never splits or moves. */
final class OracleRegion {
  final String server;
  private final Map<String, OracleStore> stores = new LinkedHashMap<>();
  private int edits;

  OracleRegion(String server, List<Sketch.Family> families) {
    this.server = server;
    families.forEach(family -> stores.put(family.name(), new OracleStore(family)));
  }

  OracleStore store(String family) {
    return Objects.requireNonNull(stores.get(family));
  }

  void apply(double time, RealKey key, Sketch.Change change) {
    edits++;
    change.families().forEach(family -> store(family).apply(time, key, change));
  }

  void flush(double now) {
    stores.values().forEach(store -> store.flush(now));
  }

  /** Its newest sequence id. */
  int edits() {
    return edits;
  }
}
