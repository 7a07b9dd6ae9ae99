package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import regionsim.imports.CheckedFiles;
import regionsim.imports.corrected.CorrectedScenario;
import regionsim.reports.CheckFolder;
import regionsim.reports.check.CheckText;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.check.Correction;
import regionsim.studies.check.ModelCheck;

@Command(
    name = "check",
    description = "Lay a scenario over what a real cluster did, and say whether it fits.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "SCENARIO", description = "A scenario file (YAML).")
  private Path file;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "RegionServer logs, /jmx dumps and metric exports, in any order.")
  private List<Path> files;

  @Mixin private Destination destination = new Destination("NAME-check");
  @Mixin private ScenarioOptions options = new ScenarioOptions();

  @Option(
      names = "--fit",
      description =
          "Estimate rates, cells, compression and hardware from the first half of the time, judge the rest, and print the corrected scenario.")
  private boolean fit;

  @Option(
      names = "--from",
      paramLabel = "TIME",
      converter = LogsCommand.LogTime.class,
      description =
          "When the scenario's run begins, as the logs write it, such as 2027-01-02T07:18:40.")
  private @Nullable LocalDateTime from;

  @Option(
      names = "--to",
      paramLabel = "TIME",
      converter = LogsCommand.LogTime.class,
      description = "Leave out what happened after this time.")
  private @Nullable LocalDateTime to;

  @Override
  public Integer call() throws IOException {
    warmUpCharts();
    ScenarioFileSource source = options.source(file);
    LoadedScenario loaded = load(source);
    try (CheckFolder folder = new CheckFolder(destination.folder(loaded.scenario().name()), fit)) {
      CheckedFiles real = new CheckedFiles(files, loaded.scenario(), from, to);
      List<Correction> hardware = fit ? real.hardware() : List.of();
      ModelCheck check =
          simulate(
              parallel ->
                  fit
                      ? ModelCheck.fitted(
                          new CorrectedScenario(source),
                          hardware,
                          real.observed(),
                          real.time(),
                          parallel)
                      : ModelCheck.of(source, real.observed(), real.time(), parallel));
      CheckText text = new CheckText(check);
      warn(folder.write(text, loaded.notes()));
      out().print(folder.summary(text));
      return status(check.fits());
    }
  }
}
