package regionsim.scenarios.tree;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import regionsim.scenarios.tree.Node.Mapping;
import regionsim.scenarios.tree.Node.Scalar;
import regionsim.settings.ValueType;
import regionsim.spelling.Spelling;

/**
 * A node as a reader sees it. A value of the wrong shape is reported and then reads as empty, so
 * that reading goes on to the next error.
 */
public final class YamlValue {
  private final Node node;
  private final String name;
  private final String path;
  private final FilePosition place;
  private final Problems problems;

  private YamlValue(Node node, String name, String path, FilePosition place, Problems problems) {
    this.node = node;
    this.name = name;
    this.path = path;
    this.place = place;
    this.problems = problems;
  }

  public static YamlValue root(Node node, Problems problems) {
    return new YamlValue(node, "", "", node.place(), problems);
  }

  /** The key under which this value stands. */
  public String name() {
    return name;
  }

  public FilePosition place() {
    return place;
  }

  public Node node() {
    return node;
  }

  public boolean isPresent() {
    return !node.isNull();
  }

  public boolean has(String key) {
    return get(key).isPresent();
  }

  public boolean isMap() {
    return node instanceof Mapping;
  }

  public boolean isList() {
    return node instanceof Node.Sequence;
  }

  /** A key's value; one that is not present if the key is absent or this is no map. */
  public YamlValue get(String key) {
    Node.Entry entry = node instanceof Mapping map ? map.entries().get(key) : null;
    // As in --set, a key of HBase's stands for its block too.
    boolean isHbaseKey = name.equals("hbase") && key.contains(".");
    String above = isHbaseKey ? path.substring(0, path.length() - name.length()) : path + ".";
    String childPath = path.isEmpty() ? key : above + key;
    return entry == null
        ? new YamlValue(new Scalar("", Node.Style.PLAIN, place), key, childPath, place, problems)
        : new YamlValue(entry.value(), key, childPath, entry.place(), problems);
  }

  /** A key's value, whose absence is an error unless an error about this map explains it. */
  public YamlValue require(String key, String example) {
    YamlValue value = get(key);
    boolean misspelt =
        keys().stream()
            .anyMatch(
                k ->
                    !k.equals(key)
                        && Spelling.nearest(k, List.of(key), key.length() > 4 ? 2 : 1).isPresent());
    if (!value.isPresent() && (isMap() || !isPresent()) && !misspelt) {
      error("'" + key + "' is missing; add, for example, " + key + ": " + example);
    }
    return value;
  }

  /** Reports every key of this map that is not among the known ones. */
  public void allow(String... known) {
    allow(List.of(known));
  }

  public void allow(List<String> names) {
    for (YamlValue entry : entries()) {
      if (!names.contains(entry.name)) {
        String hint =
            entry.name.contains(":")
                ? "; put a space after the colon"
                : entry.name.matches("\\d{3}\\D*")
                    ? "; write numbers without commas"
                    : Spelling.hint(entry.name, names);
        problems.error(entry.place, prefix() + "unknown key '" + entry.name + "'" + hint);
      }
    }
  }

  public Set<String> keys() {
    return node instanceof Mapping map ? map.entries().keySet() : Set.of();
  }

  public List<YamlValue> entries() {
    if (isPresent() && !isMap()) {
      error("expected 'key: value' pairs, not " + shape());
    }
    return keys().stream().map(this::get).toList();
  }

  public List<YamlValue> items() {
    List<YamlValue> items = new ArrayList<>();
    if (node instanceof Node.Sequence list) {
      for (Node item : list.items()) {
        items.add(new YamlValue(item, name, path + "." + items.size(), item.place(), problems));
      }
    } else if (isPresent()) {
      error("expected a list, such as [a, b] or lines that start with '- ', not " + shape());
    }
    return items;
  }

  /** The items of a list, or this value alone where the brackets were left out. */
  public List<YamlValue> oneOrMore() {
    return isPresent() && !isList() ? List.of(this) : items();
  }

  /** Parses a scalar's text. The parser's {@link IllegalArgumentException} becomes an error. */
  public <T> Optional<T> parse(Function<String, T> parser) {
    if (!(node instanceof Scalar scalar)) {
      error("expected a single value, not " + shape());
      return Optional.empty();
    }
    return parse(scalar.text(), parser);
  }

  public <T> Optional<T> parseIfPresent(Function<String, T> parser) {
    return isPresent() ? parse(parser) : Optional.empty();
  }

  /** Parses text that stands for rowkey bytes, which YAML's own syntax gets in the way of. */
  public <T> Optional<T> parseBytes(Function<String, T> parser) {
    if (isMap() && name.equals("rowkey")) {
      error(YamlFile.QUOTE_ROWKEY);
      return Optional.empty();
    }
    if (node instanceof Scalar scalar && scalar.style() == Node.Style.LOST_BYTE) {
      error(
          "in double quotes YAML turns \\xNN into a character, not that byte; use single quotes, as in '\\x80'");
      return Optional.empty();
    }
    return parse(parser);
  }

  /** Parses the key of a map in which the keys are data too, such as times of day. */
  public <T> Optional<T> parseName(Function<String, T> parser) {
    return parse(name, parser);
  }

  private <T> Optional<T> parse(String text, Function<String, T> parser) {
    try {
      return Optional.of(parser.apply(text));
    } catch (IllegalArgumentException e) {
      error(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Reads the file that this names, relative to the scenario. Its faults become errors here. */
  public <T> Optional<T> readFile(Path scenario, Function<Path, T> reader) {
    try {
      return parse(scenario::resolveSibling).map(reader);
    } catch (BadInputException e) {
      String.valueOf(e.getMessage()).lines().forEach(this::error);
      return Optional.empty();
    }
  }

  /** Parses the value as a type; empty if it is absent or wrong. */
  public <T> Optional<T> as(ValueType<T> type) {
    return parseIfPresent(
        text -> {
          try {
            return type.parse(text.strip());
          } catch (IllegalArgumentException e) {
            String simpleName = text.substring(text.lastIndexOf('.') + 1);
            throw new IllegalArgumentException(
                e.getMessage() + Spelling.question(simpleName, type.names()).orElse(""), e);
          }
        });
  }

  /** The name of one of the things defined elsewhere, such as a table. */
  public Optional<String> oneOf(String what, Collection<String> names) {
    return parse(
        text -> {
          if (!names.contains(text)) {
            throw new IllegalArgumentException(
                "there is no " + what + " '" + text + "'" + Spelling.hint(text, names));
          }
          return text;
        });
  }

  public Optional<String> optionalOneOf(String what, Collection<String> names) {
    return isPresent() ? oneOf(what, names) : Optional.empty();
  }

  /** Reads a list of names as {@link #oneOf} does, or a single one. */
  public List<String> someOf(String what, Collection<String> names) {
    List<YamlValue> values = isPresent() && node instanceof Scalar ? List.of(this) : items();
    return values.stream().flatMap(value -> value.oneOf(what, names).stream()).distinct().toList();
  }

  public void error(String text) {
    problems.error(place, prefix() + text);
  }

  /** Reports an error if the value is given at all. */
  public void refuse(String reason) {
    if (isPresent()) {
      error(reason);
    }
  }

  /** Adds an error after which nothing more can be read, and returns the exception to throw. */
  public BadInputException fatal(String text) {
    return problems.fatal(place, prefix() + text);
  }

  public void warn(String text) {
    problems.warn(place, prefix() + text);
  }

  /** See {@link Problems#note}. */
  public void note(String text) {
    problems.note(place, prefix() + text);
  }

  private String prefix() {
    return path.isEmpty() ? "" : path + ": ";
  }

  private String shape() {
    return node instanceof Scalar scalar ? "'" + scalar.text() + "'" : isMap() ? "a map" : "a list";
  }
}
