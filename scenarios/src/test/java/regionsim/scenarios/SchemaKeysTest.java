package regionsim.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each block of the schema has exactly the keys that its reader allows. Every word that the
 * readers' sources quote is tried in every block, so a new key cannot go unnoticed.
 */
class SchemaKeysTest extends ScenarioFixture {
  private static final Pattern WORD = Pattern.compile("\"([a-z][a-z_0-9]*)\"");

  /** Fewer than the errors at which reading stops. */
  private static final int BATCH = 80;

  private static final Set<String> WORDS = new TreeSet<>();

  /** By the schema's name for a block, a scenario for each of its forms, with HERE in its place. */
  private static final Map<String, List<String>> FORMS =
      Map.ofEntries(
          forms("scenario", "HERE", ""),
          forms("cluster", "cluster: HERE", ""),
          forms("hardware", "cluster: {hardware: HERE}", ""),
          forms("zookeeper", "cluster: {zookeeper: HERE}", ""),
          forms("table", "tables: {t: HERE}", ""),
          forms("splits", "tables: {t: {splits: HERE}}", ""),
          forms("existing", "tables: {t: {existing: HERE}}", ""),
          forms("region", "tables: {t: {existing: {regions: [HERE]}}}", ""),
          forms("family", "tables: {t: {families: {cf: HERE}}}", ""),
          forms(
              "valueSample",
              "tables: {t: {families: {cf: {compression_sample: HERE}}}}",
              "file: none.csv"),
          forms("field", "fields: {f: HERE}", ""),
          forms("workload", "workloads: {w: HERE}", "put: t", "trace: none.csv"),
          forms("mixed", "workloads: {w: {mix: [HERE]}}", "put: t"),
          forms("operation", "workloads: {w: {put: t, also: [HERE]}}", "put: t"),
          forms("cells", "workloads: {w: {put: t, cells: {cf: HERE}}}", ""),
          forms("distribution", "workloads: {w: {put: t, cells: {cf: {size: HERE}}}}", ""),
          forms("step", "workloads: {w: {put: t, rate: [HERE]}}", ""),
          forms("curve", "workloads: {w: {put: t, rate: HERE}}", "", "csv: none.csv"),
          forms("burst", "workloads: {w: {put: t, bursts: HERE}}", ""),
          forms("columns", "workloads: {w: {trace: none.csv, columns: HERE}}", ""),
          forms("action", "actions: [HERE]", ""));

  private static Map.Entry<String, List<String>> forms(String name, String around, String... keys) {
    return Map.entry(
        name,
        Stream.of(keys).map(given -> around.replace("HERE", "{HERE: 1, " + given + "}")).toList());
  }

  @BeforeAll
  static void gatherWords() throws IOException {
    String sources = "src/main/java/regionsim/scenarios";
    for (Path file : SchemaTest.files(".java", sources)) {
      if (!file.startsWith(Path.of(sources, "imports"))
          && !file.startsWith(Path.of(sources, "logs"))) {
        WORD.matcher(Files.readString(file)).results().forEach(word -> WORDS.add(word.group(1)));
      }
    }
    FORMS.keySet().forEach(name -> WORDS.addAll(keysOf(name)));
  }

  static Set<String> blocks() {
    Set<String> closed = new TreeSet<>();
    for (Map.Entry<String, JsonNode> definition : ScenarioSchema.DEFINITIONS.properties()) {
      if (definition.getValue().path("additionalProperties").isBoolean()) {
        closed.add(definition.getKey());
      }
    }
    return closed;
  }

  private static List<String> keysOf(String block) {
    return ScenarioSchema.DEFINITIONS
        .get(block)
        .get("properties")
        .propertyStream()
        .map(Map.Entry::getKey)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("blocks")
  void theSchemaAndTheReaderHaveTheSameKeys(String block) {
    Set<String> allowed = new TreeSet<>();
    List<String> words = List.copyOf(WORDS);
    for (String form : FORMS.get(block)) {
      for (int from = 0; from < words.size(); from += BATCH) {
        // One key's error can hide the others', so those that pass are tried again alone.
        for (String word :
            passing(form, words.subList(from, Math.min(words.size(), from + BATCH)))) {
          allowed.addAll(passing(form, List.of(word)));
        }
      }
    }

    assertThat(keysOf(block)).containsExactlyInAnyOrderElementsOf(allowed);
    assertThat(ScenarioSchema.DEFINITIONS.get(block).get("properties"))
        .allMatch(key -> key.has("description"));
  }

  private List<String> passing(String form, List<String> words) {
    JsonNode tree = ScenarioSchema.tree(form);
    ObjectNode block = (ObjectNode) tree.findParent("HERE");
    words.stream().filter(word -> !block.has(word)).forEach(block::putNull);
    String errors = String.join("\n", errors(tree.toString()));
    boolean checked = words.size() > 1 || errors.contains("unknown key 'HERE'");
    return words.stream()
        .filter(word -> checked && !errors.contains("unknown key '" + word + "'"))
        .toList();
  }
}
