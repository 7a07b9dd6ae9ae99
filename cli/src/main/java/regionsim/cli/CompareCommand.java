package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.reports.CompareFolder;
import regionsim.reports.CompareTable;
import regionsim.reports.compare.Comparison;
import regionsim.reports.compare.Design;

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

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results (default: regionsim-out/NAME-compare).")
  private @Nullable Path out;

  @Mixin private Overrides overrides;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description =
          "Compare only these variants; 'base' is the scenario without one. May be repeated.")
  private List<String> variants = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    RunCommand.warmUpCharts();
    PrintWriter err = spec.commandLine().getErr();
    Designs designs = new Designs(files, variants, overrides.all());
    ScenarioOptions.warn(designs.warnings(), err);
    Path folderPath =
        out == null
            ? Path.of("regionsim-out", RunCommand.folderName(designs.name()) + "-compare")
            : out;
    try (CompareFolder folder = new CompareFolder(folderPath)) {
      List<Design> results;
      try (Progress progress = Progress.onTerminal(err)) {
        results =
            ParallelRuns.of(
                designs.scenarios(), Runtime.getRuntime().availableProcessors(), progress);
      }
      Comparison comparison = Comparison.of(designs.name(), results);
      ScenarioOptions.warn(folder.write(comparison, designs.notes()), err);
      spec.commandLine().getOut().print(CompareTable.of(comparison, folderPath));
    }
    return ExitCode.OK;
  }
}
