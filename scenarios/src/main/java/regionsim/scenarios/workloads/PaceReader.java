package regionsim.scenarios.workloads;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import regionsim.scenario.Rate;
import regionsim.scenario.Workload.Pace;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;

/** Reads when a workload's requests are sent: its {@code rate}, {@code rows} and {@code every}. */
final class PaceReader {
  /** Rows are numbered with doubles, which count exactly up to about this. */
  private static final long MAX_ROWS = 1_000_000_000_000_000L;

  record Paced(Rate rate, Pace pace) {}

  final Replays replays;
  final OffsetDateTime start;
  final double duration;
  private final ShapeReader shapes;

  /** How long before time zero a workload may have begun. */
  private final double age;

  PaceReader(OffsetDateTime start, double duration, double age, Replays replays) {
    this.age = age;
    this.replays = replays;
    this.start = start;
    this.shapes = new ShapeReader(start, duration);
    this.duration = duration;
  }

  /** {@code flatOut} is a guess at the rate of callers that never pause. */
  Paced read(YamlValue workload, List<OperationBlock> operations, double flatOut) {
    refuse(
        workload,
        List.of("after", "share"),
        "goes only with 'follows'; name the workload whose rows it follows");
    Optional<Double> rows = workload.get("rows").as(Quantity.rows(MAX_ROWS)).map(Long::doubleValue);
    if (operations.stream().anyMatch(OperationBlock::isBulkLoad)) {
      return loads(workload, operations, rows);
    }
    workload
        .get("every")
        .refuse(
            "goes only with bulk_load; for bursts, write bursts: {every: 1h, for: 5m, factor: 4}");
    if (isFlatOut(workload)) {
      refuse(
          workload,
          ShapeReader.KEYS,
          "needs a 'rate' to act on; with 'rows' alone the callers never pause");
      return new Paced(Rate.constant(flatOut), new Pace.FlatOut(rows.orElse(1.0)));
    }
    Rate rate = shapes.read(workload, base(workload, workload.require("rate", "5000/s")));
    return new Paced(rows.<Rate>map(n -> new Rate.Limited(rate, n)).orElse(rate), new Pace.Due());
  }

  private Rate.Plain base(YamlValue workload, YamlValue rate) {
    return replays
        .rateOf(workload, duration)
        .orElseGet(() -> RateReader.read(rate, age + duration));
  }

  static boolean isFlatOut(YamlValue workload) {
    return workload.has("rows") && !workload.has("rate") && !workload.has("bulk_load");
  }

  private Paced loads(YamlValue workload, List<OperationBlock> operations, Optional<Double> rows) {
    if (operations.size() > 1 || !operations.get(0).alone()) {
      workload.error(
          "a bulk load stands alone; give it a workload of its own, without mix or also");
      return new Paced(Rate.constant(0), new Pace.Due());
    }
    refuse(
        workload,
        List.of("threads", "clients", "batch", "write_buffer"),
        "does not go with bulk_load, which hands over whole files");
    Optional<Double> every = workload.require("every", "1h").as(Times.LENGTH);
    if (every.filter(period -> period > duration).isPresent()) {
      workload.get("every").warn("the first load comes only after the run has ended");
    }
    double period = every.orElse(duration);
    YamlValue rate = workload.get("rate");
    if (rate.isPresent() == workload.has("rows")) {
      workload.error("a bulk load needs exactly one of 'rate' and 'rows' (for each load)");
    }
    Rate.Plain base =
        rows.map(n -> Rate.constant(n / period)).orElseGet(() -> base(workload, rate));
    return new Paced(shapes.read(workload, base), new Pace.Loads(period));
  }

  private static void refuse(YamlValue workload, List<String> keys, String reason) {
    keys.forEach(key -> workload.get(key).refuse(reason));
  }
}
