package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import regionsim.reports.ResultFolder;
import regionsim.reports.TerminalSummary;
import regionsim.reports.page.Provenance;
import regionsim.scenarios.LoadedScenario;
import regionsim.scenarios.SettingsListing;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.runs.SeedResults;
import regionsim.studies.runs.SeedRuns;

@Command(name = "run", description = "Run a scenario and write its report, charts and tables.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand extends Subcommand {

  @Mixin private Destination destination = new Destination("NAME");

  @Mixin private ScenarioOptions.WithFile options;
  @Mixin private Seeds seeds;

  @Option(
      names = "--events",
      description = "Write events.csv even for a run of over a million events.")
  private boolean allEvents;

  @Override
  public Integer call() throws IOException {
    warmUpCharts();

    int seedCount = seeds.count();
    ScenarioFileSource source = options.source();
    LoadedScenario loaded = load(source);
    Path folderPath = destination.folder(loaded.scenario().name());
    try (ResultFolder folder = ResultFolder.open(folderPath)) {
      var overflow = allEvents ? folder.eventOverflow() : null;
      SeedResults runs =
          simulate(parallel -> new SeedRuns(parallel, seedCount).of(loaded.scenario(), overflow));
      warn(folder.write(runs, provenance(source, loaded), loaded.notes()));
      out().print(TerminalSummary.of(runs, folderPath));
      return status(runs.allMet());
    }
  }

  /**
   * Files are named from the scenario's folder, so that the page is the same wherever that lies.
   */
  private Provenance provenance(ScenarioFileSource source, LoadedScenario loaded) {
    String name = String.valueOf(options.file.getFileName());
    String path = options.file.toString();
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
