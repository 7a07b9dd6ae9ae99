package regionsim.settings;

import java.util.List;

/** How one kind of value is typed and printed. */
public interface ValueType<T> {
  /** Throws {@link IllegalArgumentException} with a message that says how to mend the text. */
  T parse(String text);

  /** The value as a user would type it. */
  default String print(T value) {
    return String.valueOf(value);
  }

  /** The words that this type accepts, if it is a choice. */
  default List<String> names() {
    return List.of();
  }

  /** Whether the text is real in HBase, but parses to the nearest thing that is modelled. */
  default boolean approximates(String text) {
    return false;
  }
}
