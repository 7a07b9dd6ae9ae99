package regionsim.casebook;

import java.nio.file.Path;
import java.util.List;
import regionsim.Simulation;
import regionsim.result.FlushCause;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;

/** One file of the casebook, and the figures that its lessons are about. */
record Case(String name) {
  static final double MB = 1 << 20;
  static final double GB = 1 << 30;

  Result base(String... overrides) {
    return run(file().read(List.of(overrides)));
  }

  Result variant(String variant, String... overrides) {
    return run(file().readVariant(variant, List.of(overrides)));
  }

  ScenarioFile file() {
    return new ScenarioFile(Path.of("..", "scenarios", "examples", name + ".yaml"));
  }

  private static Result run(LoadedScenario loaded) {
    return Simulation.run(loaded.scenario(), done -> {}, null);
  }

  static Operation operation(Result result, String name) {
    return result.operations().stream()
        .filter(it -> it.name().equals(name))
        .findAny()
        .orElseThrow();
  }

  static ReadWork read(Result result, String name) {
    return operation(result, name).work().orElseThrow();
  }

  static long flushes(Result result, FlushCause cause) {
    return result.summary().flushes().byCause().getOrDefault(cause, 0L);
  }

  static double meanFlush(Result result) {
    return result.summary().flushes().bytes() / (double) result.summary().flushes().count();
  }

  static double outage(Result result) {
    return result.upkeep().crashes().get(0).outage();
  }
}
