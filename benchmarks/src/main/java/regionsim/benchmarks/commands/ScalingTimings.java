package regionsim.benchmarks.commands;

import java.io.IOException;

/** How time and memory grow with duration, servers and regions. */
record ScalingTimings(CommandTimer timer, TargetReport report, Inputs inputs) {
  /** Resident memory follows the collector's timing too, so equal runs differ by about this. */
  private static final double MEMORY_NOISE = 1.2;

  void measure() throws IOException {
    // The base has over a million events, so that none of these runs keeps or writes events.csv.
    TimedRun base = run(10, 1000, 30);
    TimedRun longer = run(10, 1000, 300);
    compare("duration", longer, base);
    double files = longer.storeFiles() / base.storeFiles();
    report.figure("by duration: store files at the end", files, "x");
    report.atMost(
        "by duration: memory",
        longer.timing().megabytes() / base.timing().megabytes(),
        MEMORY_NOISE,
        "x");
    compare("servers", run(100, 10_000, 30), base);
    compare("regions", run(10, 10_000, 30), base);
    report.atMost("1,000 servers for a day", run(1000, 100_000, 1).timing().seconds(), 20, "s");
  }

  private TimedRun run(int servers, int regions, int days) throws IOException {
    return timer.run(
        "run %d servers, %d regions, %dd".formatted(servers, regions, days),
        inputs.cluster(servers, regions, days));
  }

  /** Ten times the size is never exactly ten times the work, so the time is scaled to that. */
  private void compare(String by, TimedRun large, TimedRun base) {
    double work = large.work() / base.work();
    double time = large.timing().seconds() / base.timing().seconds();
    report.figure("by " + by + ": flushes and compactions", work, "x");
    report.atMost("by " + by + ": time for ten times the work", time * 10 / work, 12, "x");
  }
}
