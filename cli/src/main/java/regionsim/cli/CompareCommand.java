package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import regionsim.reports.CompareFolder;
import regionsim.reports.CompareTable;
import regionsim.scenarios.sources.Designs;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.runs.SeedRuns;

@Command(
    name = "compare",
    description = "Run several designs, and say which wins and at what price.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand extends Subcommand {

  @Parameters(
      paramLabel = "SCENARIO",
      arity = "1..*",
      description = "Several scenario files, or one with variants.")
  private List<Path> files;

  @Mixin private Destination destination = new Destination("NAME-compare");
  @Mixin private Overrides overrides;
  @Mixin private Seeds seeds;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description =
          "Compare only these variants; 'base' is the scenario without one. May be repeated.")
  private List<String> variants = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    warmUpCharts();

    Designs designs = new Designs(files, variants, overrides.all());
    warn(designs.warnings());
    Path folderPath = destination.folder(designs.name());
    try (CompareFolder folder = new CompareFolder(folderPath)) {
      DesignComparison comparison =
          simulate(parallel -> designs.compare(new SeedRuns(parallel, seeds.count())));
      warn(folder.write(comparison, designs.notes()));
      out().print(CompareTable.of(comparison, folderPath));
      return status(comparison.designs().stream().anyMatch(design -> design.runs().allMet()));
    }
  }
}
