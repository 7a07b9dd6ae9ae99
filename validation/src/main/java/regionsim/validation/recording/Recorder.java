package regionsim.validation.recording;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TimeZone;
import org.apache.hadoop.hbase.util.VersionInfo;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.text.Units;
import regionsim.validation.hbase.LocalCluster;
import regionsim.validation.load.Driver;
import regionsim.validation.probe.Probe;

/** The main class of the JVM that holds the cluster; {@link RecorderProcess} starts it. */
final class Recorder {
  private final Scenario scenario;
  private final Probe probe;
  private final Driver driver;
  private final LocalCluster cluster;
  private final Optional<OperatorFiles> operatorFiles;

  private Recorder(Path file, Path data, boolean keepsOperatorFiles)
      throws IOException, InterruptedException {
    scenario = new ScenarioFile(file).read(List.of()).scenario();
    TimeZone.setDefault(TimeZone.getTimeZone(scenario.start().getOffset()));
    probe = Probe.install(scenario);
    operatorFiles =
        keepsOperatorFiles
            ? Optional.of(new OperatorFiles(scenario, Objects.requireNonNull(data.getParent())))
            : Optional.empty();
    driver = new Driver(scenario, probe.clock);
    cluster = new LocalCluster(scenario, data);
  }

  /**
   * Takes the scenario file, a folder for HBase's files and the recording's, and whether to keep
   * the {@link OperatorFiles}.
   */
  public static void main(String[] args) {
    RecorderProcess.runChild(
        () -> {
          Path folder = Path.of(args[1]);
          boolean keepsOperatorFiles = Boolean.parseBoolean(args[2]);
          // A cluster that ran before would leave its metrics in the dumps.
          if (!keepsOperatorFiles) {
            warmUp(folder);
          }
          Recorder recorder =
              new Recorder(Path.of(args[0]), folder.resolve("cluster"), keepsOperatorFiles);
          recorder.requireOnTime();
          System.err.println(
              "HBase listens on loopback only; recording "
                  + Units.duration(recorder.scenario.duration()));
          recorder.run().write(folder);
        });
  }

  /** Copies a scenario among the resources into the folder. */
  static Path unpack(String name, Path folder) throws IOException {
    try (InputStream scenario = Recorder.class.getResourceAsStream(name)) {
      Files.copy(Objects.requireNonNull(scenario), folder.resolve(name));
    }
    return folder.resolve(name);
  }

  /** Has HBase's code loaded and compiled, on a cluster that is thrown away. */
  private static void warmUp(Path folder) throws IOException, InterruptedException {
    Recorder recorder =
        new Recorder(unpack("warm-up.yaml", folder), folder.resolve("warm-up"), false);
    recorder.probe.clock.setZeroIn(0);
    recorder.run();
    recorder.cluster.stop();
    System.gc();
  }

  private void requireOnTime() throws IOException {
    if (probe.clock.now() > 0) {
      throw new IOException(
          "the cluster was ready "
              + Units.duration(probe.clock.now())
              + " after time zero; raise cluster.uptime, or use a quieter machine");
    }
  }

  private void dumpIfDue(double time) throws IOException {
    if (operatorFiles.isPresent()) {
      operatorFiles.get().reached(time);
    }
  }

  private Recording run() throws IOException {
    double spare = -probe.clock.now();
    driver.start(cluster.client);
    probe.clock.sleepUntil(0);
    dumpIfDue(0);
    ProcessorLoad load = new ProcessorLoad();
    List<Probe.Sizes> sizes = new ArrayList<>();
    for (int second = 1; second <= Math.ceil(scenario.duration()); second++) {
      probe.clock.sleepUntil(Math.min(second, scenario.duration()));
      sizes.add(probe.measure());
      load.endSecond();
      dumpIfDue(second);
    }
    probe.finish();
    Map<String, Object> conditions = new LinkedHashMap<>();
    conditions.put("hbase_version", VersionInfo.getVersion());
    conditions.put("heap_bytes", Runtime.getRuntime().maxMemory());
    conditions.put("idle_before_start_s", FinishedRequests.rounded(spare));
    conditions.putAll(load.figures());
    conditions.put("puts_by_server", probe.putsByServer());
    conditions.put("counters", probe.recorded.counters());
    return new Recording(RecordedSummary.of(scenario, driver, probe), sizes, conditions);
  }
}
