package regionsim.imports.corrected;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;

/**
 * Prints a scenario's tree again, with the comments of its file and a mark on each fitted value.
 */
final class ScenarioText {
  /** These keys name files, relative to the scenario. */
  private static final Pattern FILE_KEY =
      Pattern.compile(
          "(?:.+\\.)?(?:hbase_site|csv|prometheus|trace|sample|compression_sample|compression_sample\\.file)(?:\\.\\d+)?");

  /** A comment begins at the first # that follows a blank and is in no quotes. */
  private static final Pattern COMMENT =
      Pattern.compile("(?:[^'\"#]++|'[^']*+'|\"[^\"]*+\"|(?<=\\S)#)*+#\\h*+(.*)");

  private final ScenarioFile file;
  private final List<String> lines;
  private final Map<String, String> was;
  private final Path folder;
  private final Set<Integer> commented = new HashSet<>();

  /** {@code was} has the earlier value of each fitted path, which is empty if it had none. */
  ScenarioText(ScenarioFile file, Map<String, String> was, Path folder) {
    this.file = file;
    this.was = was;
    this.folder = folder.toAbsolutePath().normalize();
    lines = file.text().lines().toList();
  }

  /**
   * A variant that is laid over the scenario has become the scenario, so the others are dropped.
   */
  String of(Node tree, boolean dropVariants) {
    Yaml root = Yaml.block();
    lines.stream()
        .takeWhile(line -> line.startsWith("#"))
        .forEach(line -> root.comment(line.substring(1).strip()));
    tree.entries()
        .forEach(
            (key, entry) -> {
              if (!(dropVariants && key.equals("variants"))) {
                root.put(key, entry(key, entry));
              }
            });
    return root.document();
  }

  private Yaml entry(String path, Node.Entry entry) {
    Optional<String> comment = comment(entry.place());
    Node node = entry.value();
    if (was.containsKey(path)) {
      // The line's own comment was about the value that is gone.
      comment(node.place());
      return copy(node)
          .comment(was.get(path).isEmpty() ? "FITTED" : "FITTED, from " + was.get(path));
    }
    Yaml value;
    if (node instanceof Node.Scalar) {
      value =
          FILE_KEY.matcher(path).matches() && !node.isNull()
              ? Yaml.word(moved(node.text()))
              : copy(node);
    } else if (node instanceof Node.Sequence) {
      List<Node> items = node.items();
      value =
          Yaml.list(
              IntStream.range(0, items.size())
                  .mapToObj(
                      i ->
                          entry(path + "." + i, new Node.Entry(items.get(i).place(), items.get(i))))
                  .toList());
    } else {
      Yaml map = path.contains(".") ? Yaml.map() : Yaml.block();
      node.entries().forEach((key, child) -> map.put(key, entry(path + "." + key, child)));
      value = map;
    }
    return comment.map(value::comment).orElse(value);
  }

  /** The comment at the end of a line goes to the first key on it. */
  private Optional<String> comment(FilePosition place) {
    if (!place.source().equals(file.path().toString())
        || place.line() < 1
        || !commented.add(place.line())) {
      return Optional.empty();
    }
    return Optional.of(COMMENT.matcher(lines.get(place.line() - 1)))
        .filter(Matcher::matches)
        .map(found -> found.group(1));
  }

  private String moved(String name) {
    Path target = file.path().toAbsolutePath().resolveSibling(name).normalize();
    return Path.of(name).isAbsolute() || !Objects.equals(target.getRoot(), folder.getRoot())
        ? target.toString()
        : folder.relativize(target).toString();
  }

  static Yaml copy(Node node) {
    if (node instanceof Node.Scalar scalar) {
      return node.isNull()
          ? Yaml.nothing()
          : scalar.style() == Node.Style.PLAIN ? Yaml.word(node.text()) : Yaml.quoted(node.text());
    }
    if (node instanceof Node.Sequence) {
      return Yaml.list(node.items().stream().map(ScenarioText::copy).toList());
    }
    Yaml map = Yaml.map();
    node.entries().forEach((key, entry) -> map.put(key, copy(entry.value())));
    return map;
  }
}
