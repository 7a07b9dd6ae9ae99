package regionsim.benchmarks.commands;

import java.io.IOException;
import java.nio.file.Path;

/** Every command, on a small input and on a large one. */
record CommandTimings(CommandTimer timer, TargetReport report, Inputs inputs, Baselines baselines) {
  private static final Path EXAMPLE = Path.of("scenarios/examples/iot-split-spikes.yaml");
  private static final Path DESIGNS = Path.of("scenarios/examples/rowkey-schemes.yaml");
  private static final Path OBJECTIVES = Path.of("scenarios/examples/block-multiplier.yaml");
  private static final int TRACE_ROWS = 10_000_000;
  private static final String FLUSH_SIZES = "hbase.hregion.memstore.flush.size=64MB,128MB";

  void small() throws IOException {
    report.atMost("--help: time", timer.median("--help", "--help").seconds(), 0.4, "s");
    Timing run = timer.median("run iot-split-spikes", "run", EXAMPLE);
    baselines.atMost(report, "a small example with its charts: time", run, 1);
    timer.median("examples", "examples");
    timer.median("settings iot-split-spikes", "settings", EXAMPLE);
    timer.median("keys iot-split-spikes, 10 splits", "keys", EXAMPLE, "--regions=10");
    timer.once("compare rowkey-schemes", "compare", DESIGNS);
    timer.once("sweep iot-split-spikes, 2 values", "sweep", EXAMPLE, "--vary", FLUSH_SIZES);
    timer.once("plan the rate of block-multiplier", "plan", OBJECTIVES, "--find=rate");
    timer.median("import a status of 100 regions", "import", inputs.status(100));
    timer.once("logs of 1,000 flushes", "logs", inputs.log(1000));
  }

  void large() throws IOException {
    Path month = ScenarioTimings.MONTH;
    Path days = inputs.cluster(100, 10_000, 2);
    timer.once("run 100 servers, 2d, with events.csv", "run", days, "--events");
    timer.once("settings month-100-servers", "settings", month);
    timer.once("keys month-100-servers, 10,000 splits", "keys", month, "--regions=10000");
    timer.once("compare 100 and 50 servers, 2d", "compare", days, inputs.cluster(50, 5000, 2));
    timer.once("sweep 100 servers, 2d, 2 values", "sweep", days, "--vary", FLUSH_SIZES);
    timer.once(
        "plan the rate of 10 servers, 1d",
        "plan",
        inputs.cluster(10, 1000, 1),
        "--find=rate",
        "--set=objectives=[put p99 < 50ms]");
    timer.once("import a status of 10,000 regions", "import", inputs.status(10_000));
    timer.once("logs of 300,000 flushes", "logs", inputs.log(300_000));
  }

  void plan() throws IOException {
    Path scenario = Path.of("benchmarks/month-18.yaml");
    Timing plan = timer.once("plan the servers of month-18", "plan", scenario, "--find=servers");
    baselines.atMost(report, "month-18: time", plan, 60);
    report.atMost("month-18: memory", plan.megabytes(), 1000, "MB");
  }

  void replay() throws IOException {
    timer.once("run a trace of 10,000 rows", "run", inputs.replay(10_000));
    Timing large = timer.once("run a trace of 10 million rows", "run", inputs.replay(TRACE_ROWS));
    report.atLeast("a trace: rows", TRACE_ROWS / large.seconds(), 1e6, "/s");
  }

  void sweepOnTwoCores() throws IOException {
    double oneCore = sweepOn("0").seconds();
    report.atLeast("a sweep on two cores: speed", oneCore / sweepOn("0,1").seconds(), 1.7, "x");
  }

  /**
   * Sweeps eight runs of like cost, so that neither core is left waiting for the other's last one.
   */
  private Timing sweepOn(String cores) throws IOException {
    return timer.onCores(
        cores,
        "sweep of 8 runs on cores " + cores,
        "sweep",
        inputs.cluster(10, 1000, 30),
        "--vary=cluster.uptime=1m,2m,3m,4m,5m,6m,7m,8m",
        "--out=sweep-on-" + cores);
  }
}
