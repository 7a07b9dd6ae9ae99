package regionsim.scenarios.tree;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A piece of a YAML or JSON document. Scalars stay text: the key that holds one decides what it
 * means.
 */
public sealed interface Node {
  FilePosition place();

  /** Whether this is YAML's null, which stands for "not given". */
  default boolean isNull() {
    return false;
  }

  /** A scalar's text; empty for a list or a map. */
  default String text() {
    return "";
  }

  /** A list's items; none for anything else. */
  default List<Node> items() {
    return List.of();
  }

  /** A map's entries; none for anything else. */
  default Map<String, Entry> entries() {
    return Map.of();
  }

  /** A map's value for the key, or a null scalar. */
  default Node get(String key) {
    Entry entry = entries().get(key);
    return entry == null ? new Scalar("", Style.PLAIN, place()) : entry.value();
  }

  /** How a scalar was written, as far as that changes its meaning. */
  enum Style {
    PLAIN,
    QUOTED,
    /** Double-quoted, with a {@code \xNN} that YAML has turned into some other byte. */
    LOST_BYTE
  }

  /** A single value. */
  record Scalar(String text, Style style, FilePosition place) implements Node {
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    @Override
    public boolean isNull() {
      return style == Style.PLAIN && NULLS.contains(text);
    }
  }

  /** A list. */
  record Sequence(List<Node> items, FilePosition place) implements Node {}

  /** A map, in the order in which it was written. */
  record Mapping(Map<String, Entry> entries, FilePosition place) implements Node {}

  /** A map's value, and the position of its key. */
  record Entry(FilePosition place, Node value) {}
}
