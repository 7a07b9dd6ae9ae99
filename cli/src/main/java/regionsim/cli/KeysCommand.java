package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import regionsim.reports.KeysFolder;
import regionsim.reports.OutputFolder;
import regionsim.reports.keys.KeysSummary;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.LoadedScenario;
import regionsim.spelling.Spelling;
import regionsim.studies.advice.KeyAdvice;
import regionsim.studies.runs.RefusedInputException;

@Command(name = "keys", description = "Check rowkeys and splits without a run, and propose splits.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class KeysCommand extends Subcommand {

  @Option(
      names = "--regions",
      paramLabel = "N",
      description = "Propose balanced splits for N regions, with a create statement.")
  private @Nullable Integer regions;

  @Option(names = "--table", paramLabel = "NAME", description = "Check only this table.")
  private @Nullable String table;

  @Mixin private Destination destination = new Destination("NAME-keys");
  @Mixin private ScenarioOptions.WithFile options;

  @Override
  public Integer call() throws IOException {
    if (regions != null && (regions < 2 || regions > KeyAdvice.MAX_REGIONS)) {
      throw misuse("--regions must be from 2 to " + KeyAdvice.MAX_REGIONS + ", not " + regions);
    }

    LoadedScenario loaded = load(options.source());
    Scenario scenario = loaded.scenario();
    List<KeyAdvice> tables = advise(scenario);
    Path folder = destination.folder(scenario.name());
    warn(KeysFolder.write(folder, scenario, tables, loaded.notes()));
    out().print(KeysSummary.of(tables, OutputFolder.page(folder)));
    return ExitCode.OK;
  }

  private List<KeyAdvice> advise(Scenario scenario) {
    String place = options.file.toString();
    List<String> names = scenario.tables().stream().map(TableSpec::name).toList();
    if (table != null && !names.contains(table)) {
      throw new RefusedInputException(
          place, "there is no table '" + table + "'" + Spelling.hint(table, names));
    }
    OptionalInt asked = regions == null ? OptionalInt.empty() : OptionalInt.of(regions);
    List<KeyAdvice> tables =
        scenario.tables().stream()
            .filter(each -> table == null || each.name().equals(table))
            .flatMap(each -> KeyAdvice.of(scenario, each, asked).stream())
            .toList();
    if (tables.isEmpty()) {
      throw new RefusedInputException(
          place,
          "nothing is written to "
              + (table == null ? "any table" : table)
              + " in the run, so there are no keys; add a put with a rate above 0");
    }
    return tables;
  }
}
