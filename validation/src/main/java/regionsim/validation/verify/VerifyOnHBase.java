package regionsim.validation.verify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import regionsim.reports.folder.StagedFolder;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.Scenario;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.tree.BadInputException;
import regionsim.studies.text.Words;
import regionsim.validation.accuracy.Prediction;
import regionsim.validation.load.UnsupportedFeatures;
import regionsim.validation.recording.OperatorFiles;
import regionsim.validation.recording.RecorderProcess;

/** Predicts a scenario, records it on a real HBase, and reports the errors. */
@Command(
    name = "verify-on-hbase",
    description =
        "Runs a scenario on a real HBase on loopback and in the model, and compares them.",
    exitCodeOnExecutionException = 70)
public final class VerifyOnHBase implements Callable<Integer> {
  private static final int MISSED = 1;
  private static final int NOT_RECORDED = 2;

  @ArgGroup(multiplicity = "1")
  Mode mode = new Mode();

  /** Where HBase keeps its files. */
  static final class Mode {
    @ArgGroup(exclusive = false)
    LocalOptions local = new LocalOptions();

    @ArgGroup(exclusive = false)
    HdfsOptions hdfs = new HdfsOptions();
  }

  /** The options of a run on local files. */
  static final class LocalOptions {
    @Parameters(
        paramLabel = "SCENARIO",
        description = "A scenario file, to judge when HBase flushes, splits and stalls.")
    Path path = Path.of("");

    @Option(
        names = "--out",
        paramLabel = "DIR",
        description = "Where its results go (default: regionsim-out/verify-on-hbase).")
    Path out = Path.of("regionsim-out", "verify-on-hbase");

    @Option(
        names = "--operator-files",
        description =
            "Also keep the site file, the create statements, the log and five /jmx dumps.")
    boolean operatorFiles;
  }

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    Logger.getRootLogger().setLevel(Level.OFF);
    System.exit(
        new CommandLine(new VerifyOnHBase())
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    try {
      Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
      boolean holds =
          mode.hdfs.cases.isEmpty()
              ? verify(mode.local, scratch)
              : new HdfsVerification(mode.hdfs, scratch).run();
      return holds ? 0 : MISSED;
    } catch (BadInputException e) {
      System.err.println(e.getMessage());
    } catch (IOException | LimitExceededException e) {
      System.err.println("verify-on-hbase: " + e.getMessage());
    }
    return NOT_RECORDED;
  }

  private static boolean verify(LocalOptions options, Path scratch)
      throws IOException, InterruptedException {
    Path path = options.path;
    Path out = options.out;
    ScenarioFile file = new ScenarioFile(path);
    LoadedScenario loaded = file.read(List.of());
    loaded.warnings().forEach(System.err::println);
    Scenario scenario = loaded.scenario();
    MachineLimits machine = MachineLimits.local(scratch);
    refuse(
        path,
        Stream.concat(
                UnsupportedFeatures.in(scenario).stream().map(what -> "cannot drive " + what),
                machine.excesses(scenario).stream())
            .toList());
    Prediction prediction = new Prediction(file);
    refuse(path, machine.excesses(prediction.result()));
    List<String> files =
        Stream.concat(
                VerifyReport.FILES.stream(),
                options.operatorFiles ? OperatorFiles.FILES.stream() : Stream.empty())
            .toList();
    try (StagedFolder folder = new StagedFolder(out, files);
        RecorderProcess recorder = new RecorderProcess(scratch)) {
      System.err.println("Starting HBase...");
      VerifyReport report =
          new VerifyReport(prediction, recorder.record(path, scenario, options.operatorFiles));
      report.write(folder, files, loaded.notes());
      System.out.println(report.text());
      System.out.println("The report and the recording are in " + out);
      return report.holds();
    }
  }

  static void refuse(Path path, List<String> reasons) throws IOException {
    if (!reasons.isEmpty()) {
      throw new IOException(
          path
              + " cannot be recorded:"
              + reasons.stream()
                  .map(reason -> "\n  " + Words.printable(reason))
                  .collect(Collectors.joining()));
    }
  }
}
