package regionsim.validation.lab;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.scenarios.tree.YamlFile;
import regionsim.scenarios.tree.YamlValue;

/**
 * The machine on which cases were recorded, as values for {@code --set}: {@code all} for every
 * case, and {@code cold} or {@code warm} after the case's page cache.
 */
public record LabMachine(Map<String, Map<String, String>> sections) {
  private static final String ALL = "all";

  public static LabMachine read(Path file) {
    Problems problems = new Problems();
    YamlValue root = YamlValue.root(YamlFile.read(file, YamlFile.text(file), problems), problems);
    root.allow(ALL, "cold", "warm");
    Map<String, Map<String, String>> sections = new LinkedHashMap<>();
    for (YamlValue section : root.entries()) {
      Map<String, String> values = new LinkedHashMap<>();
      section.entries().forEach(value -> values.put(value.name(), text(value.node())));
      sections.put(section.name(), values);
    }
    problems.throwIfAny();
    return new LabMachine(sections);
  }

  /** Each NAME=VALUE that holds for the case. */
  List<String> overrides(LabCase labCase) {
    Map<String, String> values = new LinkedHashMap<>(sections.getOrDefault(ALL, Map.of()));
    values.putAll(sections.getOrDefault(labCase.pageCache(), Map.of()));
    return values.entrySet().stream().map(each -> each.getKey() + "=" + each.getValue()).toList();
  }

  private static String text(Node node) {
    if (node instanceof Node.Mapping map) {
      return map.entries().entrySet().stream()
          .map(entry -> entry.getKey() + ": " + text(entry.getValue().value()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return node instanceof Node.Sequence list
        ? list.items().stream().map(LabMachine::text).collect(Collectors.joining(", ", "[", "]"))
        : ((Node.Scalar) node).text();
  }
}
