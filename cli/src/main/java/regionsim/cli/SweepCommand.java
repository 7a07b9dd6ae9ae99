package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import regionsim.reports.SweepFolder;
import regionsim.reports.SweepTable;
import regionsim.reports.sweep.SweepText;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.sweep.Grid;
import regionsim.studies.sweep.Sweeper;

@Command(name = "sweep", description = "Vary one or two settings, and show where the cliff is.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SweepCommand extends Subcommand {

  @Option(
      names = "--vary",
      paramLabel = "NAME=A,B,C",
      required = true,
      description =
          "An HBase key or a path in the scenario, and its values, such as load=1,2,4 or cluster.servers=4..12. Give one or two.")
  private List<String> varied;

  @Mixin private Destination destination = new Destination("NAME-sweep");
  @Mixin private ScenarioOptions.WithFile options;
  @Mixin private Seeds seeds;

  @Override
  public Integer call() throws IOException {
    warmUpCharts();

    int seedCount = seeds.count();
    Grid grid = new Grid(options.source(), varied);
    warn(grid.warnings());
    Path folderPath = destination.folder(grid.name());
    try (SweepFolder folder = new SweepFolder(folderPath)) {
      Sweeper sweeper = new Sweeper(grid, seedCount, folder::save);
      SweepText text = SweepText.of(simulate(sweeper::run));
      warn(folder.write(text, grid.notes()));
      out().print(SweepTable.of(text, folderPath));
      text.failures().forEach(failure -> err().println("regionsim: " + failure));
      sweeper.throwAnyFault();
      return text.failures().isEmpty()
          ? status(text.sweep().runs().stream().anyMatch(SeedResults::allMet))
          : ExitCode.USAGE;
    }
  }
}
