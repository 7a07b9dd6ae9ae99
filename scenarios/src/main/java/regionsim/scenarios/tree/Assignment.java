package regionsim.scenarios.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import regionsim.scenarios.tree.Node.Entry;
import regionsim.scenarios.tree.Node.Mapping;
import regionsim.scenarios.tree.Node.Scalar;
import regionsim.scenarios.tree.Node.Style;
import regionsim.settings.ModelledKeys;
import regionsim.spelling.Spelling;

/** One {@code NAME=VALUE}: a path into the scenario or an HBase key, and what to put there. */
public final class Assignment {
  private static final int MAX_DOTS = 32;

  private final FilePosition place;
  private final Node value;
  private final Problems problems;

  private Assignment(FilePosition place, Node value, Problems problems) {
    this.place = place;
    this.value = value;
    this.problems = problems;
  }

  /** The tree with the assignment made. A value of null removes the key. */
  public static Node apply(Node root, String assignment, Problems problems) {
    String[] parts = assignment.split("=", 2);
    String name = parts[0].strip();
    FilePosition place = new FilePosition("--set " + name, 0);
    if (parts.length < 2
        || name.isEmpty()
        || parts[1].isBlank()
        || name.split("\\.", -1).length > MAX_DOTS) {
      problems.error(place, "expected NAME=VALUE, such as cluster.servers=20");
      return root;
    }
    String text = parts[1].strip();
    // The shell has already eaten the quotes that a rowkey needs in a file.
    boolean isYaml = (name.endsWith(".rowkey") ? "'\"" : "'\"[{").indexOf(text.charAt(0)) >= 0;
    Node value =
        isYaml
            ? YamlFile.parse(text, line -> place, problems)
            : new Scalar(text, Style.PLAIN, place);
    return new Assignment(place, value, problems).set(root, List.of(), name);
  }

  private Node set(Node node, List<String> path, String rest) {
    if (rest.isEmpty()) {
      return value;
    }
    if (node instanceof Node.Sequence list) {
      return setItem(list, path, rest);
    }
    if (isSettingsBlock(path)) {
      return setKey(node, path, rest, "");
    }
    if (!Overlay.holdsNames(path) && rest.matches("(hbase|hfile|io|dfs|zookeeper)\\..+")) {
      // The block's name may be left out, as its keys are known by their first word.
      return setKey(
          node, path, "hbase", rest.replaceFirst("^hbase\\.(?=(hbase|io|hfile\\.block)\\.)", ""));
    }
    if (!Overlay.holdsNames(path) && ModelledKeys.find(rest).isPresent()) {
      return setTableKey(node, path, rest);
    }
    String key = firstKey(rest, Overlay.entriesOf(node, path).keySet());
    return setKey(node, path, key, after(key, rest));
  }

  /** The few HBase keys that start with another word are read only from a table's descriptor. */
  private Node setTableKey(Node node, List<String> path, String key) {
    if (!path.isEmpty()) {
      return setKey(node, path, "hbase", key);
    }
    String table =
        YamlValue.root(node, problems).get("tables").keys().stream().findFirst().orElse("NAME");
    problems.error(
        place,
        "this is a table's key; name the table, as in --set tables.%s.%s=VALUE"
            .formatted(table, key));
    return node;
  }

  private static boolean isSettingsBlock(List<String> path) {
    int last = path.size() - 1;
    return last >= 0
        && path.get(last).equals("hbase")
        && !Overlay.holdsNames(path.subList(0, last));
  }

  private Node setKey(Node node, List<String> path, String key, String below) {
    Map<String, Entry> entries = Overlay.entriesOf(node, path);
    Entry old = entries.get(key);
    boolean removes = below.isEmpty() && value.isNull();
    if (old == null
        && Overlay.holdsNames(path)
        && !entries.isEmpty()
        && (removes || !below.isEmpty())) {
      problems.error(
          place,
          String.join(".", path) + " has no '" + key + "'" + Spelling.hint(key, entries.keySet()));
    } else if (old != null && removes) {
      entries.remove(key);
    } else {
      Node child = old == null ? new Mapping(Map.of(), place) : old.value();
      FilePosition keyPlace = old == null || below.isEmpty() ? place : old.place();
      entries.put(key, new Entry(keyPlace, set(child, Overlay.append(path, key), below)));
    }
    return new Mapping(entries, node.place());
  }

  private Node setItem(Node.Sequence list, List<String> path, String rest) {
    String key = firstKey(rest, Set.of());
    List<Node> items = new ArrayList<>(list.items());
    int index = key.matches("\\d{1,9}") ? Integer.parseInt(key) : items.size();
    if (index >= items.size()) {
      problems.error(
          place,
          "%s is a list of %s, numbered from 0, and has no '%s'"
              .formatted(String.join(".", path), items.size(), key));
    } else if (key.equals(rest) && value.isNull()) {
      items.remove(index);
    } else {
      items.set(index, set(items.get(index), Overlay.append(path, key), after(key, rest)));
    }
    return new Node.Sequence(items, list.place());
  }

  /** A table's name may hold dots, so the longest existing key comes before the first word. */
  private static String firstKey(String rest, Set<String> existing) {
    return existing.stream()
        .filter(key -> (rest + ".").startsWith(key + "."))
        .max(Comparator.comparingInt(String::length))
        .orElse(rest.split("\\.", 2)[0]);
  }

  private static String after(String key, String rest) {
    return rest.substring(Math.min(rest.length(), key.length() + 1));
  }
}
