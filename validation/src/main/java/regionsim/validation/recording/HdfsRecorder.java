package regionsim.validation.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hbase.util.VersionInfo;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import regionsim.scenario.Scenario;
import regionsim.scenario.Workload;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.text.Units;
import regionsim.validation.hdfs.HdfsCluster;
import regionsim.validation.hdfs.ServerReadings;
import regionsim.validation.lab.LabCase;
import regionsim.validation.load.Driver;
import regionsim.validation.load.Outcomes.Outcome;
import regionsim.validation.probe.RunClock;

/**
 * The main class of the JVM that starts a cluster on HDFS and holds its clients; {@link
 * RecorderProcess} starts it. The servers carry no probe, which would add to what requests cost.
 */
final class HdfsRecorder {
  private static final double CACHE_FILL_SECONDS = 15;
  private static final int SAMPLE_SECONDS = 5;

  /** Time for the callers' threads to start. */
  private static final double LEAD_SECONDS = 0.5;

  private final LabCase labCase;
  private final Scenario scenario;
  private final Path folder;
  private final double warmUp;
  private final HdfsCluster cluster;

  private HdfsRecorder(LabCase labCase, Path folder, double warmUp)
      throws IOException, InterruptedException {
    this.labCase = labCase;
    this.folder = folder;
    this.warmUp = warmUp;
    scenario = labCase.file().read(List.of()).scenario();
    cluster = new HdfsCluster(scenario, labCase.otherKeys(), folder);
  }

  /** Takes the case's folder, a folder for the recording, and the seconds of the warm-up. */
  public static void main(String[] args) {
    Logger.getRootLogger().setLevel(Level.OFF);
    RecorderProcess.runChild(
        () -> {
          HdfsRecorder recorder =
              new HdfsRecorder(
                  LabCase.read(Path.of(args[0])), Path.of(args[1]), Double.parseDouble(args[2]));
          try {
            recorder.warmUp();
            recorder.record();
          } finally {
            recorder.cluster.stop();
          }
        });
  }

  private void warmUp() throws IOException {
    System.err.println("HBase listens on loopback only; warming up for " + Units.duration(warmUp));
    Path file = Recorder.unpack("hdfs-warm-up.yaml", folder);
    Scenario load = new ScenarioFile(file).read(List.of()).scenario().lasting(warmUp);
    RunClock clock = new RunClock(load);
    Driver driver = prepare(load, clock);
    clock.setZeroIn(0);
    driver.start(cluster.client);
    clock.sleepUntil(warmUp + LEAD_SECONDS);
    cluster.client.dropTables(load);
    cluster.client.rollWals();
  }

  private Driver prepare(Scenario load, RunClock clock) throws IOException {
    Driver driver = new Driver(load, clock);
    cluster.client.createTables(load);
    driver.fillTables(cluster.client, HdfsCluster::dataNodeOf);
    return driver;
  }

  private void record() throws IOException, InterruptedException {
    RunClock clock = new RunClock(scenario);
    Driver driver = prepare(scenario, clock);
    cluster.drives.holdInPageCache();
    driver.fillBlockCache(cluster.client, CACHE_FILL_SECONDS);
    cluster.drives.sync();
    if (labCase.isCold()) {
      cluster.drives.dropFromPageCache();
    }
    cluster.drives.slowDown();
    System.gc();
    System.err.println("Recording " + Units.duration(scenario.duration()));
    run(driver, clock).write(folder);
  }

  private HdfsRecording run(Driver driver, RunClock clock) throws IOException {
    ServerReadings readings = new ServerReadings(cluster);
    clock.setZeroIn(LEAD_SECONDS);
    driver.start(cluster.client);
    clock.sleepUntil(0);
    ProcessorLoad load = new ProcessorLoad();
    List<Map<String, Object>> samples = new ArrayList<>();
    for (int second = 1; second <= Math.ceil(scenario.duration()); second++) {
      clock.sleepUntil(second);
      load.endSecond();
      if (second % SAMPLE_SECONDS == 0 || second == 1) {
        Map<String, Object> sample = new LinkedHashMap<>();
        sample.put("time_s", Math.round(10 * clock.now()) / 10.0);
        sample.putAll(readings.sample());
        samples.add(sample);
      }
    }
    cluster.requireAlive();
    Map<String, List<Outcome>> outcomes = new LinkedHashMap<>();
    for (Workload workload : scenario.workloads()) {
      if (!LabCase.isIdle(workload)) {
        outcomes.put(workload.name(), driver.outcomes(workload::equals));
      }
    }
    Map<String, Object> conditions = new LinkedHashMap<>();
    conditions.put("hbase_version", VersionInfo.getVersion());
    conditions.put("hadoop_version", org.apache.hadoop.util.VersionInfo.getVersion());
    conditions.put("warm_up_s", warmUp);
    conditions.putAll(load.figures());
    return new HdfsRecording(
        labCase.phases(), (int) scenario.duration(), outcomes, samples, readings, conditions);
  }
}
