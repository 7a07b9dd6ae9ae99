package regionsim.validation.verify;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.scenario.ClusterSpec;
import regionsim.scenario.ExistingData;
import regionsim.scenario.Hardware;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.studies.text.Units;
import regionsim.validation.hdfs.SlowDrives;
import regionsim.workload.RateCurve;

/** What one machine can record without the recording showing the machine rather than HBase. */
public record MachineLimits(int processors, long memory, long freeSpace) {
  private static final int SERVERS_PER_PROCESSOR = 3;
  private static final int REQUESTS_PER_PROCESSOR = 2000;
  private static final long BYTES_PER_PROCESSOR = 16 << 20;
  private static final int SERVERS_ON_HDFS = 3;
  private static final int REGIONS = 100;
  private static final int THREADS = 200;

  /** Each request's key and times are kept in the cluster's heap. */
  private static final int HEAP_PER_REQUEST = 2000;

  private static final long SMALLEST_HEAP = 512 << 20;

  static MachineLimits local(Path scratch) throws IOException {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return new MachineLimits(
        system.getAvailableProcessors(),
        system.getTotalMemorySize(),
        Files.getFileStore(scratch).getUsableSpace());
  }

  /**
   * Lists what the scenario asks too much of, without a run, as a large one is slow to simulate.
   */
  public List<String> excesses(Scenario scenario) {
    List<String> found = new ArrayList<>();
    ClusterSpec cluster = scenario.cluster();
    check(
        found,
        "cluster.servers",
        cluster.servers(),
        SERVERS_PER_PROCESSOR * processors,
        Units::count);
    check(found, "cluster.heap", (double) cluster.heap(), memory / 2.0, Units::bytes);
    if (cluster.heap() < SMALLEST_HEAP) {
      found.add(
          "cluster.heap must be at least " + Units.bytes(SMALLEST_HEAP) + " to hold a cluster");
    }
    check(
        found,
        "duration and cluster.uptime",
        scenario.duration() + cluster.uptime(),
        Units.HOUR,
        Units::duration);
    check(
        found,
        "threads",
        scenario.workloads().stream().mapToDouble(Workload::threads).sum(),
        THREADS,
        Units::count);
    if (found.isEmpty()) {
      check(
          found,
          "requests",
          due(scenario, 0, scenario.duration(), workload -> 1),
          (double) cluster.heap() / HEAP_PER_REQUEST,
          Units::count);
      check(
          found,
          "requests in a second",
          peak(scenario, workload -> 1),
          REQUESTS_PER_PROCESSOR * processors,
          Units::count);
      check(
          found,
          "values written in a second",
          peak(scenario, MachineLimits::bytes),
          (double) BYTES_PER_PROCESSOR * processors,
          Units::bytes);
    }
    return found;
  }

  /**
   * The same for a cluster on HDFS, which may saturate the machine, and has its drives in memory.
   */
  public List<String> excessesOnHdfs(Scenario scenario) {
    List<String> found = new ArrayList<>();
    ClusterSpec cluster = scenario.cluster();
    Hardware hardware = cluster.hardware();
    double existing =
        hardware.replication()
            * scenario.tables().stream()
                .flatMap(table -> table.existing().stream())
                .mapToDouble(ExistingData::bytes)
                .sum();
    check(found, "cluster.servers", cluster.servers(), SERVERS_ON_HDFS, Units::count);
    check(found, "cluster.hardware.drives", hardware.drives(), 1, Units::count);
    check(
        found,
        "cluster.hardware.replication",
        hardware.replication(),
        cluster.servers(),
        Units::count);
    check(found, "duration", scenario.duration(), 10 * Units.MINUTE, Units::duration);
    check(
        found,
        "existing data on a drive",
        existing / cluster.servers(),
        SlowDrives.CAPACITY / 2.0,
        Units::bytes);
    check(
        found,
        "all heaps and all copies of existing data",
        (double) cluster.heap() * cluster.servers() + existing,
        memory / 2.0,
        Units::bytes);
    return found;
  }

  /** Lists what would grow too large, going by a simulated run. */
  public List<String> excesses(Result predicted) {
    List<String> found = new ArrayList<>();
    Scenario scenario = predicted.scenario();
    Summary summary = predicted.summary();
    check(found, "regions", summary.regions(), REGIONS, Units::count);
    double memStores =
        predicted.timeline().rows().stream()
            .mapToDouble(row -> row.sizes().memStore())
            .max()
            .orElse(0);
    check(
        found,
        "MemStores, which share one heap",
        memStores,
        scenario.cluster().heap() / 2.0,
        Units::bytes);
    // A short run ends before HBase's cleaners have deleted anything.
    double written =
        due(scenario, 0, scenario.duration(), MachineLimits::bytes)
            + summary.flushes().bytes()
            + summary.compactions().bytesWritten();
    check(found, "files written (TMPDIR says where)", written, freeSpace / 2.0, Units::bytes);
    return found;
  }

  private static double bytes(Workload workload) {
    return workload.writes().stream()
        .flatMap(write -> write.cells().stream())
        .mapToDouble(cells -> cells.count() * cells.size().mean())
        .sum();
  }

  private static double peak(Scenario scenario, ToDoubleFunction<Workload> each) {
    return IntStream.range(0, (int) scenario.duration())
        .mapToDouble(second -> due(scenario, second, second + 1, each))
        .max()
        .orElse(0);
  }

  private static double due(
      Scenario scenario, double from, double to, ToDoubleFunction<Workload> each) {
    double sum = 0;
    for (Workload workload : scenario.workloads()) {
      RateCurve curve = RateCurve.of(workload, scenario);
      sum += (curve.dueBefore(to) - curve.dueBefore(from)) * each.applyAsDouble(workload);
    }
    return sum;
  }

  private static void check(
      List<String> found, String what, double asked, double most, DoubleFunction<String> unit) {
    if (asked > most) {
      found.add(
          what
              + ": "
              + unit.apply(asked)
              + " is too much for this machine; scale it down to "
              + unit.apply(most));
    }
  }
}
