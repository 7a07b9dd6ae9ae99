package regionsim.scenarios.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.scenarios.tree.Node.Entry;
import regionsim.scenarios.tree.Node.Mapping;

/** Lays a variant over a scenario: maps merge, null removes, and everything else replaces. */
public final class Overlay {
  private Overlay() {}

  public static Node merge(Node base, Node variant) {
    return variant.isNull() ? base : merge(base, variant, List.of());
  }

  private static Node merge(Node base, Node over, List<String> path) {
    if (!(over instanceof Mapping changes) || isOneValue(path)) {
      return over;
    }
    Map<String, Entry> merged = entriesOf(base, path);
    changes
        .entries()
        .forEach(
            (key, change) -> {
              Entry old = merged.get(key);
              // A null that has nothing to remove stays, so that a misspelt key is still reported.
              if (old == null) {
                merged.put(key, change);
              } else if (change.value().isNull()) {
                merged.remove(key);
              } else {
                merged.put(
                    key,
                    new Entry(
                        change.place(), merge(old.value(), change.value(), append(path, key))));
              }
            });
    return new Mapping(merged, base.place());
  }

  /** Splits, rates and fields have several forms, whose keys mean nothing together. */
  private static boolean isOneValue(List<String> path) {
    return switch (path.size()) {
      case 2 -> path.get(0).equals("fields");
      case 3 -> path.get(2).equals(path.get(0).equals("tables") ? "splits" : "rate");
      default -> false;
    };
  }

  /** A copy of a map's entries. {@code hardware: hdd} is short for a map, and keeps its preset. */
  static Map<String, Entry> entriesOf(Node node, List<String> path) {
    Map<String, Entry> entries = new LinkedHashMap<>();
    if (node instanceof Mapping map) {
      entries.putAll(map.entries());
    } else if (path.equals(List.of("cluster", "hardware"))) {
      entries.put("preset", new Entry(node.place(), node));
    }
    return entries;
  }

  static List<String> append(List<String> path, String key) {
    return Stream.concat(path.stream(), Stream.of(key)).toList();
  }
}
