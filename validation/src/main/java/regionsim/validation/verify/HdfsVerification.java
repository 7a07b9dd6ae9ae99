package regionsim.validation.verify;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import regionsim.scenario.Scenario;
import regionsim.scenarios.LoadedScenario;
import regionsim.validation.lab.LabCase;
import regionsim.validation.lab.LabMachine;
import regionsim.validation.lab.LabPrediction;
import regionsim.validation.lab.LabScore;
import regionsim.validation.load.UnsupportedFeatures;
import regionsim.validation.recording.HdfsRecording;
import regionsim.validation.recording.RecorderProcess;
import regionsim.validation.recording.Recording;
import regionsim.validation.verify.HdfsOptions.Step;

/** Predicts cases, adds a run on HDFS to each, and scores the model against their runs. */
final class HdfsVerification {
  private final HdfsOptions options;
  private final Path scratch;
  private final List<LabCase> cases = new ArrayList<>();

  HdfsVerification(HdfsOptions options, Path scratch) throws IOException {
    this.options = options;
    this.scratch = scratch;
    for (Path folder : options.cases) {
      cases.addAll(LabCase.allIn(folder));
    }
  }

  /** Returns whether no figure was found beyond its tolerance. */
  boolean run() throws IOException, InterruptedException {
    if (options.steps.contains(Step.RECORD)) {
      requireRecordable();
    }
    if (options.steps.contains(Step.PREDICT)) {
      predict(LabMachine.read(options.machine));
    }
    if (options.steps.contains(Step.RECORD)) {
      for (LabCase labCase : cases) {
        record(labCase);
      }
    }
    return !options.steps.contains(Step.SCORE) || score(LabMachine.read(options.machine));
  }

  private void requireRecordable() throws IOException {
    if (options.warmUp < 1 || options.warmUp > 600) {
      throw new IOException("--warm-up must be from 1 to 600 seconds");
    }
    for (LabCase labCase : cases) {
      LoadedScenario loaded = labCase.file().read(List.of());
      loaded.warnings().forEach(System.err::println);
      Scenario scenario = loaded.scenario();
      VerifyOnHBase.refuse(
          labCase.file().path(),
          Stream.concat(
                  UnsupportedFeatures.onHdfs(scenario).stream().map(what -> "cannot drive " + what),
                  MachineLimits.local(scratch).excessesOnHdfs(scenario).stream())
              .toList());
    }
    if (new UnixSystem().getUid() != 0) {
      throw new IOException("recording on HDFS needs root, for its namespaces and loop devices");
    }
  }

  /** A first prediction is never replaced, since a later one may know the answer. */
  private void predict(LabMachine machine) throws IOException {
    for (LabCase labCase : cases) {
      if (Files.notExists(labCase.firstPrediction())) {
        Recording.writeJson(LabPrediction.of(labCase, machine), labCase.firstPrediction());
        System.err.println("Predicted " + labCase.firstPrediction());
      }
    }
  }

  private void record(LabCase labCase) throws IOException, InterruptedException {
    System.err.println("Starting HDFS and HBase for " + labCase.folder() + "...");
    try (RecorderProcess recorder = new RecorderProcess(scratch)) {
      Path recording = recorder.recordOnHdfs(labCase, options.warmUp);
      Path run = Files.createDirectory(labCase.nextRun());
      for (String name : HdfsRecording.FILES) {
        Files.copy(recording.resolve(name), run.resolve(name));
      }
      System.err.println("Recorded " + run);
    }
  }

  private boolean score(LabMachine machine) throws IOException {
    LabScore score = LabScore.of(cases, machine);
    List<LabCase> predicted =
        cases.stream().filter(labCase -> Files.exists(labCase.firstPrediction())).toList();
    String first = LabScore.asFirstPredicted(predicted).text();
    if (!predicted.isEmpty() && !first.equals(score.text())) {
      System.out.println("As first predicted:\n" + first + "\n\nAs predicted now:");
    }
    System.out.println(score.text());
    return score.misses() == 0;
  }
}
