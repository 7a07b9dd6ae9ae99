package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.reports.SweepFolder;
import regionsim.reports.SweepTable;
import regionsim.reports.sweep.SweepText;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.sweep.Grid;
import regionsim.studies.sweep.Sweeper;

@Command(name = "sweep", description = "Vary one or two settings, and show where the cliff is.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SweepCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario file (YAML).")
  private Path file;

  @Option(
      names = "--vary",
      paramLabel = "NAME=A,B,C",
      required = true,
      description =
          "An HBase key or a path in the scenario, and its values, such as load=1,2,4 or cluster.servers=4..12. Give one or two.")
  private List<String> varied;

  @Mixin private Destination destination;
  @Mixin private ScenarioOptions options;
  @Mixin private Seeds seeds;

  @Override
  public Integer call() throws IOException {
    ChartWarmUp.start();
    PrintWriter err = spec.commandLine().getErr();
    int seedCount = seeds.count();
    Grid grid = new Grid(options.source(file), varied);
    ScenarioOptions.warn(grid.warnings(), err);
    Path folderPath = destination.folder(grid.name());
    try (SweepFolder folder = new SweepFolder(folderPath)) {
      Sweeper sweeper = new Sweeper(grid, seedCount, folder::save);
      SweepText text;
      try (Progress progress = Progress.onTerminal(err)) {
        text = SweepText.of(sweeper.run(ParallelRuns.onAllCores(progress)));
      }
      ScenarioOptions.warn(folder.write(text, grid.notes()), err);
      spec.commandLine().getOut().print(SweepTable.of(text, folderPath));
      text.failures().forEach(failure -> err.println("regionsim: " + failure));
      sweeper.throwAnyFault();
      return text.failures().isEmpty()
          ? Statuses.of(text.sweep().runs().stream().anyMatch(SeedResults::allMet))
          : ExitCode.USAGE;
    }
  }
}
