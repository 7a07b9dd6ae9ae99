package regionsim.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import regionsim.scenarios.SettingsListing;

@Command(
    name = "settings",
    description = "Print each effective HBase setting and where it came from.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SettingsCommand extends Subcommand {

  @Parameters(
      paramLabel = "SCENARIO",
      arity = "0..1",
      description = "A scenario file; without one, HBase's defaults are printed.")
  private @Nullable Path file;

  @Mixin private ScenarioOptions options;

  @Override
  public Integer call() {
    if (file == null && !options.isEmpty()) {
      throw misuse("--set, --seed and --variant need a SCENARIO");
    }
    List<SettingsListing> listings =
        file == null ? List.of(SettingsListing.defaults()) : load(options.source(file)).settings();

    int keyWidth =
        listings.stream()
            .flatMap(l -> l.lines().stream())
            .mapToInt(l -> l.key().length())
            .max()
            .orElseThrow();
    for (SettingsListing listing : listings) {
      out().println(listing.title());
      for (SettingsListing.Line line : listing.lines()) {
        out().printf("  %-" + keyWidth + "s  %-10s  %s%n", line.key(), line.value(), line.origin());
      }
    }
    return ExitCode.OK;
  }
}
