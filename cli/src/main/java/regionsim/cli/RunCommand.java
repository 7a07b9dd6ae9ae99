package regionsim.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import regionsim.reports.ResultFolder;
import regionsim.reports.TerminalSummary;
import regionsim.reports.page.Provenance;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.SettingsListing;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.runs.SeedRuns;

@Command(name = "run", description = "Run a scenario and write its report, charts and tables.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "SCENARIO", description = "A scenario file (YAML).")
  private Path file;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the results (default: regionsim-out/NAME).")
  private @Nullable Path out;

  @Mixin private ScenarioOptions options;
  @Mixin private Seeds seeds;

  @Option(
      names = "--events",
      description = "Write events.csv even for a run of over a million events.")
  private boolean allEvents;

  @Override
  public Integer call() throws IOException {
    ChartWarmUp.start();
    PrintWriter err = spec.commandLine().getErr();
    int seedCount = seeds.count();
    ScenarioFileSource source = options.source(file);
    LoadedScenario loaded = source.read(List.of());
    ScenarioOptions.warn(loaded.warnings(), err);
    Path folderPath = FolderNames.folder(out, loaded.scenario().name(), "");
    try (ResultFolder folder = ResultFolder.open(folderPath)) {
      SeedResults runs;
      try (Progress progress = Progress.onTerminal(err)) {
        runs =
            new SeedRuns(ParallelRuns.onAllCores(progress), seedCount)
                .of(loaded.scenario(), allEvents ? folder.eventOverflow() : null);
      }
      ScenarioOptions.warn(folder.write(runs, provenance(source, loaded), loaded.notes()), err);
      spec.commandLine().getOut().print(TerminalSummary.of(runs, folderPath));
      return Statuses.of(runs.allMet());
    }
  }

  /** It names files from the scenario's folder, so that the page is the same wherever that lies. */
  private Provenance provenance(ScenarioFileSource source, LoadedScenario loaded) {
    String name = String.valueOf(file.getFileName());
    String path = file.toString();
    String parent = path.substring(0, path.length() - name.length());
    List<String> arguments = new ArrayList<>(source.arguments());
    arguments.set(0, name);
    List<Provenance.Setting> settings = new ArrayList<>();
    for (SettingsListing listing : loaded.settings()) {
      for (SettingsListing.Line line : listing.lines()) {
        String origin =
            line.origin().substring(line.origin().startsWith(parent) ? parent.length() : 0);
        settings.add(new Provenance.Setting(listing.title(), line.key(), line.value(), origin));
      }
    }
    return new Provenance(spec.root().version()[0], arguments, source.file().text(), settings);
  }
}
