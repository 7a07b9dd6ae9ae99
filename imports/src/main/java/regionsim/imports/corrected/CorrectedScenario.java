package regionsim.imports.corrected;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.scenarios.tree.Node;
import regionsim.studies.check.CorrectableScenario;
import regionsim.studies.check.Correction;
import regionsim.studies.text.Words;

/** A scenario file with some of its values replaced, each as {@code --set} would. */
public final class CorrectedScenario implements CorrectableScenario {
  private static final MathContext DIGITS = new MathContext(3);

  static final List<String> LOAD = List.of("load");

  private final ScenarioFileSource original;

  /** The new values as YAML, by path. */
  private final Map<List<String>, String> values;

  public CorrectedScenario(ScenarioFileSource original) {
    this(original, Map.of());
  }

  private CorrectedScenario(ScenarioFileSource original, Map<List<String>, String> values) {
    this.original = original;
    this.values = values;
  }

  @Override
  public LoadedScenario read(List<String> changes) {
    return original.read(Stream.concat(assignments(), changes.stream()).toList());
  }

  @Override
  public List<String> arguments() {
    return Stream.concat(
            original.arguments().stream(),
            assignments().flatMap(assignment -> Stream.of("--set", assignment)))
        .toList();
  }

  @Override
  public CorrectableScenario corrected(List<Correction> corrections) {
    Map<List<String>, String> next = new LinkedHashMap<>(values);
    Node tree = tree(assignments());
    if (!corrections.isEmpty()) {
      next.putAll(new WorkloadCorrections(tree, read(List.of()).scenario(), corrections).values());
    }
    for (Correction correction : corrections) {
      double value = correction.value();
      List<String> hardware = List.of("cluster", "hardware", Words.of(correction.input()));
      switch (correction.input()) {
        case FLUSH, COMPACTION -> next.put(hardware, plain(value / (1 << 20)) + "MB/s");
        // A log's clock ticks in milliseconds.
        case FILE_COMMIT, REGION_CLOSE, REGION_OPEN ->
            next.put(hardware, plain(Math.max(1, value * 1000)) + "ms");
        case COMPRESSION_RATIO -> compress(correction, tree, next);
        case WRITE_RATE, READ_RATE, CELL_COUNT, VALUE_SIZE -> {}
      }
    }
    return new CorrectedScenario(original, next);
  }

  /** A ratio takes the place of the other keys that decide the size on disk. */
  private static void compress(Correction correction, Node tree, Map<List<String>, String> next) {
    Function<String, List<String>> path =
        key -> List.of("tables", correction.table(), "families", correction.family(), key);
    next.put(path.apply("compression_ratio"), plain(Math.max(0.001, correction.value())));
    Stream.of("codec_ratio", "compression_sample")
        .map(path)
        .filter(other -> !at(tree, other).isNull())
        .forEach(other -> next.put(other, "null"));
  }

  @Override
  public List<Changed> changes() {
    Node before = tree(Stream.empty());
    String load = values.containsKey(LOAD) ? " at load " + before.get("load").text() : "";
    return values.entrySet().stream()
        .map(
            value ->
                new Changed(
                    String.join(".", value.getKey()),
                    inline(at(before, value.getKey())),
                    value.getValue().equals("null") ? "" : value.getValue()))
        .map(
            change ->
                change.path().endsWith(".rate")
                    ? new Changed(change.path(), change.was() + load, change.now())
                    : change)
        .filter(change -> !change.was().equals(change.now()))
        .toList();
  }

  @Override
  public String text(Path folder) {
    Map<String, String> was = new HashMap<>();
    changes().forEach(change -> was.put(change.path(), change.was()));
    return new ScenarioText(original.file(), was, folder)
        .of(tree(assignments()), original.variant().isPresent());
  }

  private Stream<String> assignments() {
    return values.entrySet().stream()
        .map(value -> String.join(".", value.getKey()) + "=" + value.getValue());
  }

  private Node tree(Stream<String> more) {
    return original
        .file()
        .tree(original.variant(), Stream.concat(original.overrides().stream(), more).toList());
  }

  private static Node at(Node root, List<String> path) {
    Node node = root;
    for (String key : path) {
      node = node.items().isEmpty() ? node.get(key) : node.items().get(Integer.parseInt(key));
    }
    return node;
  }

  private static String inline(Node node) {
    return node.isNull() ? "" : ScenarioText.copy(node).inline();
  }

  static String plain(double value) {
    return BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
