package regionsim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;
import regionsim.imports.history.History;
import regionsim.imports.history.HistoryTotals;
import regionsim.imports.logs.RegionServerLogs;
import regionsim.reports.HistoryFolder;

@Command(name = "logs", description = "Report on real RegionServer logs, and fit hardware to them.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class LogsCommand extends Subcommand {

  @Parameters(
      paramLabel = "LOG",
      arity = "1..*",
      description = "Logs of HBase 2.x RegionServers, in any order, plain or gzip.")
  private List<Path> files;

  @Mixin private Destination destination = new Destination("logs");

  @Option(
      names = "--from",
      paramLabel = "TIME",
      converter = LogTime.class,
      description = "Time zero, as the logs write it, such as 2027-01-02T07:18:40.")
  private @Nullable LocalDateTime from;

  @Option(
      names = "--to",
      paramLabel = "TIME",
      converter = LogTime.class,
      description = "Leave out what happened after this time.")
  private @Nullable LocalDateTime to;

  @Override
  public Integer call() throws IOException {
    warmUpCharts();
    try (HistoryFolder folder = new HistoryFolder(destination.folder(""))) {
      History history = RegionServerLogs.read(files, from, to);
      HistoryTotals tally = HistoryTotals.of(history);
      warn(folder.write(history, tally));
      out().print(folder.summary(history, tally));
    }
    return ExitCode.OK;
  }

  /** A time as it can be copied from a log of either layout. */
  static final class LogTime implements ITypeConverter<LocalDateTime> {
    @Override
    public LocalDateTime convert(String text) {
      try {
        return LocalDateTime.parse(text.replace(' ', 'T').replace(',', '.'));
      } catch (DateTimeParseException e) {
        throw new TypeConversionException(
            "'"
                + text
                + "' is not a time on the logs' clock; write it like 2027-01-02T07:18:40, without a zone");
      }
    }
  }
}
