package regionsim.scenarios;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.scenarios.tree.Assignment;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Overlay;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlFile;
import regionsim.scenarios.tree.YamlValue;
import regionsim.spelling.Spelling;

/**
 * A scenario file, parsed once and read as often as there are variants or overrides to try. Every
 * method throws {@link BadInputException} with all the errors that it finds.
 */
public final class ScenarioFile {
  private static final Pattern ADDITION = Pattern.compile("\\s*(actions|objectives)\\s*\\+=(.+)");

  private final Path path;
  private final String text;
  private final Problems syntaxProblems = new Problems();
  private final Node tree;

  public ScenarioFile(Path path) {
    this(path, YamlFile.text(path));
  }

  /** Reads the text as if it were that file's. */
  public ScenarioFile(Path path, String text) {
    this.path = path;
    this.text = text;
    this.tree = YamlFile.read(path, text, syntaxProblems);
    if (!(tree instanceof Node.Mapping)) {
      throw new BadInputException(
          tree.place(),
          (tree.isNull() ? "is empty" : "is not a scenario, which is made of 'key: value' lines")
              + "; 'regionsim examples' lists scenarios to start from");
    }
  }

  /** Checks a tree that a program has built as a scenario file is checked. */
  public static void check(Node root, Problems problems) {
    new ScenarioReader(Path.of("scenario"), problems).read(YamlValue.root(root, problems), "");
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  /** The names under {@code variants}, in the file's order. */
  public List<String> variants() {
    return List.copyOf(YamlValue.root(tree, syntaxProblems).get("variants").keys());
  }

  /**
   * The scenario without its variants.
   *
   * @param overrides each a NAME=VALUE, as {@code --set} takes it
   */
  public LoadedScenario read(List<String> overrides) {
    return read(tree, "", overrides, new Problems(syntaxProblems));
  }

  /** The scenario with a variant laid over it, and then the overrides. */
  public LoadedScenario readVariant(String name, List<String> overrides) {
    Problems problems = new Problems(syntaxProblems);
    Node merged = withVariant(name, problems);
    return read(
        merged,
        tree.get("variants").get(name).get("name").isNull() ? "-" + name : "",
        overrides,
        problems);
  }

  /** The document as it is read, with any variant and the overrides laid over it. */
  public Node tree(Optional<String> variant, List<String> overrides) {
    Problems problems = new Problems(syntaxProblems);
    Node root =
        overridden(
            variant.map(name -> withVariant(name, problems)).orElse(tree), overrides, problems);
    problems.throwIfAny();
    return root;
  }

  private Node withVariant(String name, Problems problems) {
    if (!variants().contains(name)) {
      throw new BadInputException(
          path, "there is no variant '" + name + "'" + Spelling.hint(name, variants()));
    }
    YamlValue variant = YamlValue.root(tree, syntaxProblems).get("variants").get(name);
    if (variant.isPresent() && !variant.isMap()) {
      throw new BadInputException(
          variant.place(),
          "a variant holds the keys that it changes, such as cluster: {servers: 20}");
    }
    return Overlay.merge(tree, variant.node(), problems);
  }

  private LoadedScenario read(
      Node base, String nameSuffix, List<String> overrides, Problems problems) {
    Node root = overridden(base, overrides, problems);
    return new ScenarioReader(path, problems).read(YamlValue.root(root, problems), nameSuffix);
  }

  private static Node overridden(Node base, List<String> overrides, Problems problems) {
    Node root = base;
    for (String override : overrides) {
      Matcher addition = ADDITION.matcher(override);
      root =
          addition.matches()
              ? add(root, addition.group(1), addition.group(2), problems)
              : Assignment.apply(root, override, problems);
    }
    return root;
  }

  /** The tree with one more item in a list at its top level. */
  private static Node add(Node root, String key, String item, Problems problems) {
    List<Node> items = new ArrayList<>();
    for (Node tree : List.of(root, Assignment.apply(root, key + "=" + item, problems))) {
      YamlValue.root(tree, problems).get(key).oneOrMore().forEach(each -> items.add(each.node()));
    }
    Map<String, Node.Entry> entries = new LinkedHashMap<>(((Node.Mapping) root).entries());
    entries.put(key, new Node.Entry(root.place(), new Node.Sequence(items, root.place())));
    return new Node.Mapping(entries, root.place());
  }
}
