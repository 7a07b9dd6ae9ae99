package regionsim.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import regionsim.reports.ResultFolder;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.runs.ParallelRuns;

/** What all commands share: their two streams, their progress bar and their exit status. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class Subcommand implements Callable<Integer> {
  private static final int OBJECTIVE_MISSED = 1;

  @Spec CommandSpec spec;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  void warn(List<String> warnings) {
    warnings.forEach(warning -> err().println("warning: " + warning));
  }

  /** Reads a scenario and prints its warnings. */
  LoadedScenario load(ScenarioFileSource source) {
    LoadedScenario loaded = source.read(List.of());
    warn(loaded.warnings());
    return loaded;
  }

  /** Does some runs on all cores, behind a progress bar. */
  <T> T simulate(Function<ParallelRuns, T> runs) {
    try (Progress progress = Progress.onTerminal(err())) {
      return runs.apply(ParallelRuns.onAllCores(progress));
    }
  }

  ParameterException misuse(String problem) {
    return new ParameterException(spec.commandLine(), problem);
  }

  static int status(boolean objectivesMet) {
    return objectivesMet ? ExitCode.OK : OBJECTIVE_MISSED;
  }

  /** Loads fonts and chart classes while the command does its work. */
  static void warmUpCharts() {
    Thread warmUp = new Thread(ResultFolder::warmUp, "warm-up");
    warmUp.setDaemon(true);
    warmUp.start();
  }
}
