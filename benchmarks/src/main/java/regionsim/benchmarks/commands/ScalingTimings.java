package regionsim.benchmarks.commands;

import java.io.IOException;

/** How time and memory grow with duration, servers and regions. */
record ScalingTimings(CommandTimer timer, TargetReport report, Inputs inputs, Baselines baselines) {
  /** Resident memory follows the collector's timing too, so equal runs differ by about this. */
  private static final double MEMORY_NOISE = 1.2;

  void measure() throws IOException {
    // Java's start, its compiler and the report are in every run, so they are measured and left
    // out.
    // This has over a million events, so that none of these runs keeps or writes events.csv.
    TimedRun start = run(10, 1000, 30);
    TimedRun base = run(10, 1000, 90);
    TimedRun longer = run(10, 1000, 300);
    compare("duration", longer, base, start);
    double files = longer.storeFiles() / base.storeFiles();
    report.figure("by duration: store files at the end", files, "x");
    report.atMost(
        "by duration: memory",
        longer.timing().megabytes() / base.timing().megabytes(),
        MEMORY_NOISE,
        "x");
    compare("servers", run(100, 10_000, 30), base, start);
    compare("regions", run(10, 10_000, 30), base, start);
    Timing wide = run(1000, 100_000, 1).timing();
    baselines.atMost(report, "1,000 servers for a day: time", wide, 6);
    report.atMost("1,000 servers for a day: memory", wide.megabytes(), 1000, "MB");
  }

  private TimedRun run(int servers, int regions, int days) throws IOException {
    return timer.run(
        "run %d servers, %d regions, %dd".formatted(servers, regions, days),
        inputs.cluster(servers, regions, days));
  }

  /** Compares what each flush or compaction costs beyond those of the shortest run. */
  private void compare(String by, TimedRun large, TimedRun base, TimedRun start) {
    report.atMost(
        "by " + by + ": cost of one more flush or compaction",
        cost(large, start) / cost(base, start),
        1.2,
        "x");
  }

  private static double cost(TimedRun run, TimedRun start) {
    return (run.timing().seconds() - start.timing().seconds()) / (run.work() - start.work());
  }
}
