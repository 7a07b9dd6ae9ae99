package regionsim.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import regionsim.scenario.Workload;
import regionsim.scenario.Write;
import regionsim.scenarios.tree.Value;
import regionsim.settings.Quantity;

/**
 * Reads {@code workloads}. A mix and what each request also does become one list of weighted puts.
 */
final class WorkloadReader {
  private static final List<String> NOT_MODELLED =
      List.of("get", "scan", "delete", "increment", "bulk_load");
  private static final Quantity<Double> WEIGHT = Quantity.number(0, 1e9);

  private final PutReader puts;
  private final List<Write> operations = new ArrayList<>();

  private WorkloadReader(PutReader puts) {
    this.puts = puts;
  }

  static List<Workload> read(Value block, PutReader puts, double duration) {
    if (block.isMap() && block.keys().isEmpty()) {
      block.error("needs at least one workload");
    }
    return block.entries().stream()
        .map(w -> new WorkloadReader(puts).workload(w, duration))
        .toList();
  }

  private Workload workload(Value workload, double duration) {
    Names.checkPrintable(workload);
    if (workload.get("mix").isPresent() && workload.get("put").isPresent()) {
      workload
          .get("put")
          .error("a workload has either one operation or a mix; move this one into the mix");
    } else if (workload.get("mix").isPresent()) {
      workload.allow("mix", "also", "rate", "threads", "clients");
      mix(workload.get("mix"));
      also(workload, 1);
    } else {
      operation(workload, 1, "also", "mix", "rate", "threads", "clients");
    }
    return new Workload(
        workload.name(),
        List.copyOf(operations),
        List.of(),
        RateReader.read(workload.require("rate", "5000/s"), duration),
        workload.get("threads").as(Quantity.count(1, 1_000_000)).orElse(0),
        workload.get("clients").as(Quantity.count(1, 1_000_000)).orElse(1),
        1,
        0);
  }

  private void mix(Value mix) {
    List<Value> items = mix.items();
    double total = items.stream().mapToDouble(WorkloadReader::weight).sum();
    if (total == 0 && mix.isList()) {
      mix.error("needs an operation with a weight above 0");
    }
    items.forEach(item -> operation(item, weight(item) / total, "also", "weight"));
  }

  private static double weight(Value item) {
    return item.get("weight").as(WEIGHT).orElse(1.0);
  }

  private void operation(Value operation, double weight, String... otherKeys) {
    Optional<String> other = NOT_MODELLED.stream().filter(operation.keys()::contains).findFirst();
    if (other.isPresent()) {
      operation.get(other.get()).error("this operation is not modelled yet; only put is");
      return;
    }
    operation.allow(
        Stream.concat(Stream.of("put", "rowkey", "cells"), Stream.of(otherKeys))
            .toArray(String[]::new));
    if (operation.require("put", "orders").isPresent()) {
      puts.read(operation, weight).filter(put -> weight > 0).ifPresent(operations::add);
    }
    if (otherKeys.length > 0) {
      also(operation, weight);
    }
  }

  private void also(Value request, double weight) {
    request.get("also").items().forEach(item -> operation(item, weight));
  }
}
