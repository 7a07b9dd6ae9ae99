package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.reports.CompareFolder;
import regionsim.reports.CompareTable;
import regionsim.reports.compare.Design;
import regionsim.reports.compare.DesignComparison;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.SeedRuns;

@Command(
    name = "compare",
    description = "Run several designs, and say which wins and at what price.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "SCENARIO",
      arity = "1..*",
      description = "Several scenario files, or one with variants.")
  private List<Path> files;

  @Mixin private Destination destination;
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
    ChartWarmUp.start();
    PrintWriter err = spec.commandLine().getErr();
    Designs designs = new Designs(files, variants, overrides.all());
    ScenarioOptions.warn(designs.warnings(), err);
    Path folderPath = destination.folder(designs.name());
    try (CompareFolder folder = new CompareFolder(folderPath)) {
      List<Design> results = new ArrayList<>();
      try (Progress progress = Progress.onTerminal(err)) {
        new SeedRuns(ParallelRuns.onAllCores(progress), seeds.count())
            .of(designs.scenarios())
            .forEach((name, runs) -> results.add(new Design(name, runs)));
      }
      DesignComparison comparison = DesignComparison.of(designs.name(), results);
      ScenarioOptions.warn(folder.write(comparison, designs.notes()), err);
      spec.commandLine().getOut().print(CompareTable.of(comparison, folderPath));
      return Statuses.of(results.stream().anyMatch(design -> design.runs().allMet()));
    }
  }
}
