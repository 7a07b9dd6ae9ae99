package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.Simulation;
import regionsim.reports.ResultFolder;
import regionsim.reports.TerminalSummary;
import regionsim.result.Result;
import regionsim.scenarios.LoadedScenario;

@Command(name = "run", description = "Run a scenario and write its report, charts and tables.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  private static final int MAX_FOLDER_NAME = 60;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario file (YAML).")
  private Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results (default: regionsim-out/NAME).")
  private @Nullable Path out;

  @Mixin private ScenarioOptions options;

  @Option(
      names = "--events",
      description = "Write events.csv even for a run of over a million events.")
  private boolean allEvents;

  @Override
  public Integer call() throws IOException {
    warmUpCharts();
    PrintWriter err = spec.commandLine().getErr();
    LoadedScenario loaded = options.load(file, err);
    Path folderPath =
        out == null ? Path.of("regionsim-out", folderName(loaded.scenario().name())) : out;
    try (ResultFolder folder = ResultFolder.open(folderPath)) {
      Result result;
      try (Progress progress = Progress.onTerminal(err)) {
        result =
            Simulation.run(loaded.scenario(), progress, allEvents ? folder.eventOverflow() : null);
      }
      ScenarioOptions.warn(folder.write(result, loaded.notes()), err);
      spec.commandLine().getOut().print(TerminalSummary.of(result, folderPath));
    }
    return ExitCode.OK;
  }

  /** Loads fonts and chart classes while the simulation runs. */
  static void warmUpCharts() {
    Thread warmUp = new Thread(ResultFolder::warmUp, "warm-up");
    warmUp.setDaemon(true);
    warmUp.start();
  }

  /** The name of one ordinary folder, whatever the scenario's name holds. */
  static String folderName(String name) {
    String safe = name.replaceAll("[^\\p{L}\\p{N}._]+", "-").replaceAll("^[-.]+|[-.]+$", "");
    int length = Math.min(MAX_FOLDER_NAME, safe.codePointCount(0, safe.length()));
    return safe.isEmpty() ? "scenario" : safe.substring(0, safe.offsetByCodePoints(0, length));
  }
}
