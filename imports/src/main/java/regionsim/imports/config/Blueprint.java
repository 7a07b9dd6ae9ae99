package regionsim.imports.config;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import regionsim.imports.config.Deployment.Given;
import regionsim.imports.history.StatedVersion;
import regionsim.scenarios.hbase.SiteFile;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.JsonFile;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;

/**
 * An Ambari blueprint. Only {@code hbase-site} and {@code hbase-env} are read, as the blocks of
 * Ambari's own metrics store have the same keys.
 */
public final class Blueprint {
  /** The HBase of each release of Hortonworks' platform. */
  private static final Map<String, String> HDP =
      Map.of(
          "2.2", "0.98", "2.3", "1.1", "2.4", "1.1", "2.5", "1.1", "2.6", "1.1", "3.0", "2.0",
          "3.1", "2.0");

  private final Node root;
  private final List<Node> groups;
  private final Problems problems;

  public Blueprint(Path file, String text, Problems problems) {
    this.problems = problems;
    root = JsonFile.read(file, text).get(0);
    groups = root.get("host_groups").items().stream().filter(Blueprint::hasRegionServer).toList();
    if (groups.isEmpty() && properties("hbase-site").isEmpty()) {
      throw new BadInputException(
          file, "this blueprint has neither an hbase-site nor an HBASE_REGIONSERVER");
    }
    if (groups.stream()
            .map(group -> List.of(values(group, "hbase-site"), values(group, "hbase-env")))
            .distinct()
            .count()
        > 1) {
      problems.note(
          groups.get(0).place(),
          "groups of RegionServers with different settings are not modelled; those of the first are used");
    }
  }

  public static boolean isBlueprint(String text) {
    return JsonFile.hasKey(text, "Blueprints") || JsonFile.hasKey(text, "host_groups");
  }

  private static boolean hasRegionServer(Node group) {
    return group.get("components").items().stream()
        .anyMatch(component -> component.get("name").text().equals("HBASE_REGIONSERVER"));
  }

  /** The modelled keys, as an {@code hbase:} block. */
  public Node site() {
    problems.note(
        new FilePosition(root.place().source(), 0),
        "a key that the blueprint lacks has HBase's default, where Ambari may give it another; the deployed hbase-site.xml has them all");
    return SiteFile.read(properties("hbase-site"), root.place(), problems);
  }

  public Deployment deployment() {
    Map<String, Node.Entry> env = properties("hbase-env");
    Deployment stated =
        new Deployment(
            servers(),
            size(env, "hbase_regionserver_heapsize"),
            size(env, "hbase_max_direct_memory_size"),
            version());
    Node.Entry script = env.get("content");
    if (script == null) {
      return stated;
    }
    // The script is a template that takes its sizes from those keys, unless someone has edited it.
    String edited =
        script
            .value()
            .text()
            .replaceAll("(?:-Xmx|-XX:MaxDirectMemorySize=)?\\{\\{[^}]*+}}[mM]?", "");
    return HBaseEnv.read(
            edited.replaceAll("(?m)^.*HBASE_(?:OFF)?HEAPSIZE=.*$", ""),
            line -> script.place(),
            problems)
        .or(stated);
  }

  private Optional<Given> size(Map<String, Node.Entry> env, String key) {
    Node.Entry entry = env.get(key);
    if (entry == null || entry.value().isNull() || entry.value().text().isBlank()) {
      return Optional.empty();
    }
    Optional<Given> size = HBaseEnv.size(entry.value().text(), "m", entry.place());
    if (size.isEmpty()) {
      problems.error(entry.place(), key + " is no size; write megabytes, such as 16384");
    }
    return size;
  }

  /** A cardinality such as "1+" leaves the number of hosts to the cluster's creation. */
  private Optional<Given> servers() {
    List<String> counts =
        groups.stream().map(group -> group.get("cardinality").text().strip()).toList();
    if (counts.isEmpty() || !counts.stream().allMatch(count -> count.matches("\\d{1,9}"))) {
      return Optional.empty();
    }
    return Optional.of(
            new Given(counts.stream().mapToLong(Long::parseLong).sum(), groups.get(0).place()))
        .filter(servers -> servers.value() > 0);
  }

  private Optional<StatedVersion> version() {
    Node stack = root.get("Blueprints");
    String number = stack.get("stack_version").text();
    return Optional.ofNullable(HDP.get(number))
        .filter(release -> stack.get("stack_name").text().equals("HDP"))
        .map(release -> new StatedVersion(release, "HDP " + number, stack.place()));
  }

  /** The cluster's properties of a type, with those of the RegionServers' group over them. */
  private Map<String, Node.Entry> properties(String type) {
    Map<String, Node.Entry> all = new LinkedHashMap<>(properties(root, type));
    groups.stream().limit(1).forEach(group -> all.putAll(properties(group, type)));
    return all;
  }

  /** Older blueprints have the keys directly under the type. */
  private static Map<String, Node.Entry> properties(Node owner, String type) {
    Map<String, Node.Entry> all = new LinkedHashMap<>();
    for (Node configuration : owner.get("configurations").items()) {
      Node block = configuration.get(type);
      all.putAll((block.get("properties").isNull() ? block : block.get("properties")).entries());
    }
    return all;
  }

  private static Map<String, String> values(Node group, String type) {
    Map<String, String> values = new TreeMap<>();
    properties(group, type).forEach((key, entry) -> values.put(key, entry.value().text()));
    return values;
  }
}
