package regionsim.imports.yaml;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;

/** A node of the scenario being written, with its comments and the position that it came from. */
public final class Yaml {
  enum Shape {
    /** A scalar that is quoted only if need be. */
    WORD,
    QUOTED,
    /** YAML's null, with which a variant removes a key. */
    NULL,
    LIST,
    /** A map that goes on one line if it fits. */
    MAP,
    /** A map with a line for each key. */
    BLOCK
  }

  final Shape shape;
  final String text;
  final Map<String, Yaml> entries = new LinkedHashMap<>();
  final List<Yaml> items = new ArrayList<>();
  final List<String> comments = new ArrayList<>();
  private final List<String> guesses = new ArrayList<>();
  private Optional<FilePosition> place = Optional.empty();

  private Yaml(Shape shape, String text) {
    this.shape = shape;
    this.text = text;
  }

  public static Yaml word(Object value) {
    return value instanceof Yaml yaml ? yaml : new Yaml(Shape.WORD, value.toString());
  }

  /** A scalar that is always quoted, so that a rowkey does not look like a number. */
  public static Yaml quoted(Object value) {
    return new Yaml(Shape.QUOTED, value.toString());
  }

  public static Yaml nothing() {
    return new Yaml(Shape.NULL, "null");
  }

  public static Yaml list(Collection<?> items) {
    Yaml list = new Yaml(Shape.LIST, "");
    items.forEach(item -> list.items.add(word(item)));
    return list;
  }

  public static Yaml map() {
    return new Yaml(Shape.MAP, "");
  }

  public static Yaml map(String key, Object value) {
    return map().put(key, value);
  }

  public static Yaml block() {
    return new Yaml(Shape.BLOCK, "");
  }

  /** Prints four significant digits, or the whole part if that is longer, without an exponent. */
  public static String number(double value) {
    return new BigDecimal(value, new MathContext(Math.max(4, (int) Math.log10(value) + 1)))
        .stripTrailingZeros()
        .toPlainString();
  }

  public Yaml put(String key, Object value) {
    entries.put(key, word(value));
    return this;
  }

  public Yaml putUnlessEmpty(String key, Yaml map) {
    return map.entries.isEmpty() ? this : put(key, map);
  }

  public Yaml get(String key) {
    return Objects.requireNonNull(entries.get(key));
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  public Yaml comment(String comment) {
    comments.add(comment);
    return this;
  }

  /** Marks a value that no file gave. */
  public Yaml guess(String reason) {
    guesses.add(reason);
    return comment("GUESS: " + reason);
  }

  /** Sets the position at which errors are reported. Without one, a node takes its parent's. */
  public Yaml from(FilePosition origin) {
    place = Optional.of(origin);
    return this;
  }

  public Node node(FilePosition outer) {
    FilePosition own = place.orElse(outer);
    return switch (shape) {
      case WORD, QUOTED -> new Node.Scalar(text, Node.Style.QUOTED, own);
      case NULL -> new Node.Scalar(text, Node.Style.PLAIN, own);
      case LIST -> new Node.Sequence(items.stream().map(item -> item.node(own)).toList(), own);
      case MAP, BLOCK -> {
        Map<String, Node.Entry> nodes = new LinkedHashMap<>();
        entries.forEach(
            (key, value) ->
                nodes.put(key, new Node.Entry(value.place.orElse(own), value.node(own))));
        yield new Node.Mapping(nodes, own);
      }
    };
  }

  /** A line for each kind of guess, with the first path at which it is made. */
  public List<String> guesses() {
    Map<String, List<String>> paths = new LinkedHashMap<>();
    entries.forEach((key, value) -> value.collect(key, paths));
    List<String> lines = new ArrayList<>();
    paths.forEach(
        (reason, all) -> {
          String more = all.size() > 1 ? " and " + (all.size() - 1) + " more" : "";
          lines.add(YamlPrinter.oneLine(all.get(0) + more + ": " + reason));
        });
    return lines;
  }

  private void collect(String path, Map<String, List<String>> paths) {
    guesses.forEach(reason -> paths.computeIfAbsent(reason, r -> new ArrayList<>()).add(path));
    entries.forEach((key, value) -> value.collect(path + "." + key, paths));
    items.forEach(item -> item.collect(path, paths));
  }

  /** The text of the document. The comments of this node come at its top. */
  public String document() {
    return YamlPrinter.print(this);
  }

  /** The node on one line, without its comments. */
  public String inline() {
    return YamlPrinter.flow(this);
  }

  Collection<Yaml> children() {
    return shape == Shape.LIST ? items : entries.values();
  }

  boolean isScalar() {
    return shape == Shape.WORD || shape == Shape.QUOTED || shape == Shape.NULL;
  }
}
