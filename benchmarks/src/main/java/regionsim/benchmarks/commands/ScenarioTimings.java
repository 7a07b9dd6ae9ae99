package regionsim.benchmarks.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Every file in benchmarks/scenarios, and the largest of them against the baselines. */
record ScenarioTimings(CommandTimer timer, TargetReport report, Baselines baselines) {
  static final Path MONTH = Path.of("benchmarks/scenarios/month-100-servers.yaml");

  void measure() throws IOException {
    for (Path file : files(Path.of("benchmarks/scenarios"))) {
      String name = file.getFileName().toString().replace(".yaml", "");
      TimedRun run = timer.run("run " + name, file);
      baselines.atMost(
          report, name + ": time", run.timing(), name.equals("year-of-growth") ? 4 : 5);
      report.atMost(name + ": memory", run.timing().megabytes(), 1000, "MB");
      if (file.equals(MONTH)) {
        compareWithBaselines(name, run);
        Timing oneCore = timer.onCores("0", "run " + name + " on one core", "run", file);
        report.atLeast(
            name + ": two cores over one", oneCore.seconds() / run.timing().seconds(), 1.6, "x");
      }
    }
  }

  /** Further large scenarios. */
  void measureShapes() throws IOException {
    for (Path file : files(Path.of("benchmarks/shapes"))) {
      String name = file.getFileName().toString().replace(".yaml", "");
      TimedRun run = timer.run("run " + name, file);
      report.figure(name + ": flushes and compactions", run.work(), "");
      baselines.atMost(report, name + ": time", run.timing(), 7);
      report.atMost(name + ": memory", run.timing().megabytes(), 1000, "MB");
    }
  }

  private void compareWithBaselines(String name, TimedRun run) {
    double rate = run.work() / run.timing().seconds();
    double puts = run.puts() / run.timing().seconds();
    report.figure(name + ": flushes and compactions", rate, "/s");
    report.atLeast(
        name + ": puts over the per-request model", puts / baselines.modelRequests(), 25_000, "x");
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".yaml")).sorted().toList();
    }
  }
}
