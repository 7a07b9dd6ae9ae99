package regionsim.benchmarks.jmh;

import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;

/** A warm engine on a whole scenario. {@code -p file=PATH} chooses another. */
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class WholeRunBenchmark extends ShortBenchmark {
  @Param({
    "scenarios/examples/iot-split-spikes.yaml",
    "benchmarks/scenarios/stalling-day.yaml",
    "benchmarks/scenarios/year-of-growth.yaml"
  })
  public String file;

  private Scenario scenario;

  @Setup
  public void read() {
    scenario = new ScenarioFile(Path.of(file)).read(List.of()).scenario();
  }

  @Benchmark
  public Result run() {
    return Simulation.run(scenario, share -> {}, null);
  }
}
