package regionsim.scenarios.workloads;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.scenarios.tree.YamlValue;
import regionsim.settings.Quantity;

/** Flattens a workload's operation or mix, and what each request also does, into one list. */
final class OperationReader {
  static final Quantity<Double> WEIGHT = Quantity.number(0, 1e9);
  private static final List<String> WORKLOAD_KEYS =
      List.of(
          "mix",
          "also",
          "rate",
          "weekdays",
          "bursts",
          "growth",
          "follows",
          "after",
          "share",
          "rows",
          "every",
          "threads",
          "clients",
          "batch",
          "write_buffer",
          "trace");
  private static final Map<String, List<String>> KEYS_BY_KIND =
      new TreeMap<>(
          Map.of(
              "put",
              List.of("rowkey", "fields", "cells", "durability"),
              "delete",
              List.of("rowkey", "fields", "families", "durability"),
              "increment",
              List.of("rowkey", "fields", "cells", "durability"),
              "bulk_load",
              List.of("rowkey", "fields", "cells"),
              "get",
              List.of("rowkey", "fields", "by", "last", "families", "name"),
              "scan",
              List.of("rowkey", "fields", "by", "last", "range", "limit", "families", "name")));

  private final YamlValue workload;
  private final List<OperationBlock> operations = new ArrayList<>();

  private OperationReader(YamlValue workload) {
    this.workload = workload;
  }

  static List<OperationBlock> read(YamlValue workload) {
    OperationReader reader = new OperationReader(workload);
    if (workload.has("mix")) {
      reader.mix(workload.get("mix"));
    } else {
      reader.operation(workload, 1, WORKLOAD_KEYS);
    }
    reader.also(workload, 1);
    return reader.operations;
  }

  private void mix(YamlValue mix) {
    List<String> kinds = kinds(workload);
    if (!kinds.isEmpty()) {
      workload
          .get(kinds.get(0))
          .error("a workload has either one operation or a mix; move this one into the mix");
      return;
    }
    workload.allow(WORKLOAD_KEYS);
    List<YamlValue> items = mix.items();
    double total = items.stream().mapToDouble(OperationReader::weight).sum();
    if (total == 0 && mix.isList()) {
      mix.error("needs an operation with a weight above 0");
    }
    for (YamlValue item : items) {
      operation(item, weight(item) / total, List.of("also", "weight"));
      also(item, weight(item) / total);
    }
  }

  private static double weight(YamlValue item) {
    return item.get("weight").as(WEIGHT).orElse(1.0);
  }

  private void also(YamlValue request, double weight) {
    request.get("also").items().forEach(item -> operation(item, weight, List.of()));
  }

  private void operation(YamlValue block, double weight, List<String> otherKeys) {
    List<String> kinds = kinds(block);
    if (kinds.size() > 1) {
      block
          .get(kinds.get(1))
          .error("stands beside '" + kinds.get(0) + "'; list several operations under mix or also");
    } else if (kinds.isEmpty()) {
      allow(block, KEYS_BY_KIND.keySet(), otherKeys);
      if (block.keys().stream().allMatch(known(KEYS_BY_KIND.keySet(), otherKeys)::contains)) {
        block.error(
            "an operation is missing; add put, delete, increment, bulk_load, get or scan, as in put: orders");
      }
    } else {
      allow(block, kinds, otherKeys);
      boolean alone = otherKeys.equals(WORKLOAD_KEYS);
      operations.add(new OperationBlock(workload.name(), kinds.get(0), block, weight, alone));
    }
  }

  private static List<String> kinds(YamlValue block) {
    return block.keys().stream()
        .filter(key -> KEYS_BY_KIND.containsKey(key) && block.has(key))
        .toList();
  }

  /** A key that a variant has emptied may belong to another kind. */
  private static void allow(YamlValue block, Collection<String> kinds, List<String> otherKeys) {
    List<String> any = known(KEYS_BY_KIND.keySet(), otherKeys);
    List<String> own = known(kinds, otherKeys);
    block.allow(any);
    for (String key : block.keys()) {
      if (any.contains(key) && !own.contains(key)) {
        String kind = kinds.iterator().next();
        String takes = String.join(", ", KEYS_BY_KIND.get(kind));
        block.get(key).refuse("does not go with " + kind + ", which takes " + takes);
      }
    }
  }

  private static List<String> known(Collection<String> kinds, List<String> otherKeys) {
    return Stream.of(
            kinds.stream(),
            kinds.stream().flatMap(kind -> KEYS_BY_KIND.getOrDefault(kind, List.of()).stream()),
            otherKeys.stream())
        .flatMap(keys -> keys)
        .distinct()
        .toList();
  }
}
