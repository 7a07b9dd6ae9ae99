package regionsim.imports.corrected;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import regionsim.imports.yaml.Yaml;
import regionsim.scenario.FamilySpec;
import regionsim.scenario.Scenario;
import regionsim.scenarios.tree.Node;
import regionsim.settings.Quantity;
import regionsim.studies.check.Correction;
import regionsim.studies.check.Correction.Input;

/** Turns factors for tables and families into new values for the keys of the workloads. */
final class WorkloadCorrections {
  private static final Quantity<Double> RATE = Quantity.rate(Double.MAX_VALUE);
  private static final Quantity<Long> SIZE = Quantity.size(0);

  /** The keys beneath a rate or a burst whose values are not rates. */
  private static final Set<String> NOT_RATES = Set.of("at", "every", "for", "factor");

  private final Scenario scenario;
  private final List<Correction> corrections;
  private final Map<List<String>, String> values = new LinkedHashMap<>();

  /**
   * What all rates take over from {@code load}, so that a later load means so many times today's.
   */
  private final double load;

  WorkloadCorrections(Node tree, Scenario scenario, List<Correction> corrections) {
    this.scenario = scenario;
    this.corrections = corrections;
    boolean rates =
        corrections.stream()
            .anyMatch(each -> each.input() == Input.WRITE_RATE || each.input() == Input.READ_RATE);
    load = rates ? scenario.load() : 1;
    if (load != 1) {
      values.put(CorrectedScenario.LOAD, "null");
    }
    tree.get("workloads")
        .entries()
        .forEach((name, workload) -> correct(List.of("workloads", name), workload.value()));
  }

  Map<List<String>, String> values() {
    return values;
  }

  private void correct(List<String> path, Node workload) {
    List<Node> mix = workload.get("mix").items();
    double before = 0;
    double after = 0;
    for (Node operation : mix) {
      before += weight(operation);
      after += weight(operation) * rateFactor(operation);
    }
    double factor = mix.isEmpty() ? rateFactor(workload) : after / before;
    for (int i = 0; i < mix.size(); i++) {
      double share = rateFactor(mix.get(i)) / factor;
      if (differs(share)) {
        values.put(
            below(path, "mix", String.valueOf(i), "weight"),
            Yaml.number(weight(mix.get(i)) * share));
      }
    }
    if (differs(factor * load)) {
      scaleRate(path, workload, factor * load);
    }
    correctCells(path, workload);
  }

  private static double weight(Node operation) {
    return number(operation.get("weight"));
  }

  private double rateFactor(Node operation) {
    if (!operation.get("trace").isNull()) {
      String table = operation.get("table").text();
      return factor(
          Input.WRITE_RATE, table.isEmpty() ? scenario.tables().get(0).name() : table, "");
    }
    return Stream.of("put", "delete", "increment", "get", "scan")
        .filter(kind -> !operation.get(kind).isNull())
        .mapToDouble(
            kind ->
                factor(
                    kind.equals("get") || kind.equals("scan") ? Input.READ_RATE : Input.WRITE_RATE,
                    operation.get(kind).text(),
                    ""))
        .findFirst()
        .orElse(1);
  }

  private void scaleRate(List<String> path, Node workload, double factor) {
    Node rate = workload.get("rate");
    if (!workload.get("trace").isNull()) {
      values.put(below(path, "scale"), Yaml.number(number(workload.get("scale")) * factor));
    } else if (rate instanceof Node.Mapping
        && rate.get("daily").isNull()
        && rate.get("weekly").isNull()) {
      values.put(below(path, "rate", "scale"), Yaml.number(number(rate.get("scale")) * factor));
    } else if (!rate.isNull()) {
      values.put(below(path, "rate"), rates(rate, factor).inline());
    } else if (!workload.get("bulk_load").isNull()) {
      double rows =
          Quantity.longCount(1, Long.MAX_VALUE).parse(workload.get("rows").text()).doubleValue();
      values.put(below(path, "rows"), String.valueOf(Math.max(1, Math.round(rows * factor))));
    }
    Node bursts = workload.get("bursts");
    if (Stream.concat(Stream.of(bursts), bursts.items().stream())
        .anyMatch(burst -> !burst.get("rate").isNull())) {
      values.put(below(path, "bursts"), rates(bursts, factor).inline());
    }
  }

  /** A curve's points are rates too, but the {@code daily} of a burst is a time of day. */
  private static Yaml rates(Node node, double factor) {
    return map(
        node,
        (key, value) ->
            NOT_RATES.contains(key) || (key.equals("daily") && value instanceof Node.Scalar)
                ? ScenarioText.copy(value)
                : rates(value, factor),
        text -> Yaml.number(RATE.parse(text) * factor) + "/s");
  }

  private void correctCells(List<String> path, Node operation) {
    for (String key : List.of("mix", "also")) {
      Node more = operation.get(key);
      for (int i = 0; i < more.items().size(); i++) {
        correctCells(below(path, key, String.valueOf(i)), more.items().get(i));
      }
      if (more instanceof Node.Mapping) {
        correctCells(below(path, key), more);
      }
    }
    String table = operation.get("put").text();
    if (corrections.stream()
        .noneMatch(
            each ->
                each.table().equals(table)
                    && (each.input() == Input.CELL_COUNT || each.input() == Input.VALUE_SIZE))) {
      return;
    }
    Node cells = operation.get("cells");
    Yaml corrected = Yaml.map();
    for (FamilySpec family : scenario.table(table).families()) {
      if (cells.isNull() || cells.entries().containsKey(family.name())) {
        corrected.put(family.name(), cells(cells.get(family.name()), table, family.name()));
      }
    }
    values.put(below(path, "cells"), corrected.inline());
  }

  private Yaml cells(Node cells, String table, String family) {
    long count =
        Math.max(
            1, Math.round(number(cells.get("count")) * factor(Input.CELL_COUNT, table, family)));
    Node size =
        cells.get("size").isNull()
            ? new Node.Scalar("100B", Node.Style.PLAIN, cells.place())
            : cells.get("size");
    double factor = factor(Input.VALUE_SIZE, table, family);
    return (count == 1 ? Yaml.map() : Yaml.map("count", count))
        .put("size", differs(factor) ? sizes(size, factor) : ScenarioText.copy(size));
  }

  private static Yaml sizes(Node size, double factor) {
    UnaryOperator<String> scaled =
        text -> Math.max(1, Math.round(SIZE.parse(text).doubleValue() * factor)) + "B";
    if (size.get("mix").isNull()) {
      return map(size, (key, value) -> sizes(value, factor), scaled);
    }
    Map<String, Double> weights = new LinkedHashMap<>();
    size.get("mix")
        .entries()
        .forEach(
            (key, weight) -> weights.merge(scaled.apply(key), number(weight.value()), Double::sum));
    Yaml mix = Yaml.map();
    weights.forEach((key, weight) -> mix.put(key, Yaml.number(weight)));
    return Yaml.map("mix", mix);
  }

  private static Yaml map(
      Node node, BiFunction<String, Node, Yaml> child, UnaryOperator<String> scalar) {
    if (node instanceof Node.Scalar) {
      return node.isNull() ? Yaml.nothing() : Yaml.word(scalar.apply(node.text()));
    }
    if (node instanceof Node.Sequence) {
      return Yaml.list(node.items().stream().map(item -> child.apply("", item)).toList());
    }
    Yaml map = Yaml.map();
    node.entries().forEach((key, entry) -> map.put(key, child.apply(key, entry.value())));
    return map;
  }

  private double factor(Input input, String table, String family) {
    return corrections.stream()
        .filter(
            each ->
                each.input() == input && each.table().equals(table) && each.family().equals(family))
        .mapToDouble(Correction::value)
        .findFirst()
        .orElse(1);
  }

  /** Counts, weights and scales are all 1 by default. */
  private static double number(Node node) {
    return node.isNull() ? 1 : Quantity.number(0, Double.MAX_VALUE).parse(node.text());
  }

  private static boolean differs(double factor) {
    return Math.abs(factor - 1) > 1e-6;
  }

  private static List<String> below(List<String> path, String... keys) {
    return Stream.concat(path.stream(), Stream.of(keys)).toList();
  }
}
