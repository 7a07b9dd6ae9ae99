package regionsim.scenarios.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import regionsim.scenarios.tree.Node.Entry;
import regionsim.scenarios.tree.Node.Mapping;
import regionsim.spelling.Spelling;

/** Lays a variant over a scenario: maps merge, null removes, and everything else replaces. */
public final class Overlay {
  private Overlay() {}

  public static Node merge(Node base, Node variant, Problems problems) {
    return variant.isNull() ? base : merge(base, variant, List.of(), problems);
  }

  private static Node merge(Node base, Node over, List<String> path, Problems problems) {
    if (!(over instanceof Mapping changes) || isOneValue(path)) {
      return over;
    }
    Map<String, Entry> merged = entriesOf(base, path);
    changes
        .entries()
        .forEach(
            (key, change) -> {
              Entry old = merged.get(key);
              if (old != null && change.value().isNull()) {
                merged.remove(key);
              } else if (old != null) {
                Node value = merge(old.value(), change.value(), append(path, key), problems);
                merged.put(key, new Entry(change.place(), value));
              } else if (change.value().isNull() && holdsNames(path)) {
                problems.error(
                    change.place(),
                    String.join(".", path)
                        + " has no '"
                        + key
                        + "' to remove"
                        + Spelling.hint(key, merged.keySet()));
              } else {
                // Even a null stays, so that a misspelt key is reported.
                merged.put(key, change);
              }
            });
    return new Mapping(merged, base.place());
  }

  /** Whether the keys at a path are the user's own names, where a misspelling would go unseen. */
  static boolean holdsNames(List<String> path) {
    return path.size() == 1
        ? Set.of("tables", "workloads", "fields").contains(path.get(0))
        : path.size() == 3 && path.get(2).equals("families");
  }

  /**
   * Whether a variant replaces the map at this path whole. Splits, existing data, rates, sizes and
   * fields have several forms, whose keys must not be mixed.
   */
  private static boolean isOneValue(List<String> path) {
    return switch (path.size()) {
      case 2 -> path.get(0).equals("fields");
      case 3 ->
          path.get(2).matches(path.get(0).equals("tables") ? "splits|existing" : "rate|bursts");
      case 5 -> path.get(0).equals("workloads") && path.get(4).equals("size");
      default -> false;
    };
  }

  /** A copy of a map's entries. {@code hardware: hdd} is short for a map, and keeps its preset. */
  static Map<String, Entry> entriesOf(Node node, List<String> path) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    if (node instanceof Mapping map) {
      entries.putAll(map.entries());
    } else if (!node.isNull() && path.equals(List.of("cluster", "hardware"))) {
      entries.put("preset", new Entry(node.place(), node));
    }
    return entries;
  }

  static List<String> append(List<String> path, String key) {
    return Stream.concat(path.stream(), Stream.of(key)).toList();
  }
}
