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

  @Parameters(paramLabel = "SCENARIO", description = "The scenario file.")
  Path path = Path.of("");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the results go (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("regionsim-out", "verify-on-hbase");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    Logger.getRootLogger().setLevel(Level.OFF);
    System.exit(new CommandLine(new VerifyOnHBase()).setExpandAtFiles(false).execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    try {
      return verify() ? 0 : MISSED;
    } catch (BadInputException e) {
      System.err.println(e.getMessage());
    } catch (IOException | LimitExceededException e) {
      System.err.println("verify-on-hbase: " + e.getMessage());
    }
    return NOT_RECORDED;
  }

  private boolean verify() throws IOException, InterruptedException {
    ScenarioFile file = new ScenarioFile(path);
    LoadedScenario loaded = file.read(List.of());
    loaded.warnings().forEach(System.err::println);
    Scenario scenario = loaded.scenario();
    Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
    MachineLimits machine = MachineLimits.local(scratch);
    refuse(
        Stream.concat(
                UnsupportedFeatures.in(scenario).stream().map(what -> "cannot drive " + what),
                machine.excesses(scenario).stream())
            .toList());
    Prediction prediction = new Prediction(file);
    refuse(machine.excesses(prediction.result()));
    try (StagedFolder folder = new StagedFolder(out, VerifyReport.FILES);
        RecorderProcess recorder = new RecorderProcess(scratch)) {
      System.err.println("Starting HBase, after a warm-up...");
      VerifyReport report = new VerifyReport(prediction, recorder.record(path, scenario));
      report.write(folder, loaded.notes());
      System.out.println(report.text());
      System.out.println("The report and the recording are in " + out);
      return report.holds();
    }
  }

  private void refuse(List<String> reasons) throws IOException {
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
