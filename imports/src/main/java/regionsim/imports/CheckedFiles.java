package regionsim.imports;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import regionsim.imports.history.History;
import regionsim.imports.jmx.JmxDump;
import regionsim.imports.logs.RegionServerLogs;
import regionsim.imports.observed.DumpFigures;
import regionsim.imports.observed.ExportFigures;
import regionsim.imports.observed.LogFigures;
import regionsim.scenario.Scenario;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.InputFile;
import regionsim.scenarios.values.Times;
import regionsim.settings.HBaseVersion;
import regionsim.studies.check.CheckedTime;
import regionsim.studies.check.Correction;
import regionsim.studies.check.Observed;
import regionsim.studies.check.TimeSpan;
import regionsim.studies.text.Units;

/** A cluster's logs, dumps and metric exports, read for a check. */
public final class CheckedFiles {
  private static final int MAX_DUMP_MEGABYTES = 64;
  private static final int HEAD_CHARACTERS = 256 << 10;
  private static final Pattern LOG_LINE =
      Pattern.compile(
          "(?m)^.{0,12}\\d{4}-\\d\\d-\\d\\d[ T]\\d.{0,200}?\\b(?:INFO|WARN|DEBUG|ERROR)\\b");

  private final List<Path> logs = new ArrayList<>();

  /** With their first lines. */
  private final Map<Path, String> exports = new LinkedHashMap<>();

  private final List<JmxDump> dumps = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final ZoneOffset zone;
  private final Observed observed;
  private final CheckedTime time;

  /**
   * Reads the files, and lays the scenario's run over them. Throws {@link BadInputException}.
   *
   * @param from time zero on the logs' clock; null to tell it from the files
   * @param to the end; null for that of the files
   */
  public CheckedFiles(
      List<Path> files, Scenario scenario, @Nullable LocalDateTime from, @Nullable LocalDateTime to)
      throws IOException {
    files.stream().distinct().forEach(this::recognise);
    Optional<History> history =
        logs.isEmpty() ? Optional.empty() : Optional.of(RegionServerLogs.read(logs, from, to));
    boolean dated = !scenario.start().equals(Times.DEFAULT_START);
    zone = history.flatMap(read -> read.coverage().zone()).orElse(scenario.start().getOffset());
    Instant zero =
        history.map(read -> read.start().toInstant(zone)).orElse(scenario.start().toInstant());
    List<Observed.Series> series = new ArrayList<>(DumpFigures.of(dumps, zero));
    List<String> tables = scenario.tables().stream().map(TableSpec::name).toList();
    exports.forEach(
        (file, head) ->
            series.addAll(new ExportFigures(file, head, zero, zone, notes).series(tables)));
    if (history.isPresent()) {
      checkClock(history.get(), series, zero);
      series.addAll(LogFigures.series(history.get()));
      notes.addAll(history.get().notes());
      checkVersion(history.get().version(), scenario.settings().version());
    }
    // Without a start of its own, a scenario's times of day are those of the logs.
    observed =
        new Observed(
            zero.atOffset(dated ? scenario.start().getOffset() : zone),
            history.map(read -> LogFigures.logs(read, scenario)),
            series,
            notes);
    time =
        CheckedTime.of(
            scenario, dated, observed, new CheckedTime.Asked(onClock(from), onClock(to)));
  }

  public Observed observed() {
    return observed;
  }

  public CheckedTime time() {
    return time;
  }

  /** The hardware that the logs show in the time that a fit may use. It reads them again. */
  public List<Correction> hardware() throws IOException {
    TimeSpan first = time.firstPart(observed);
    if (observed.logs().filter(read -> read.span().within(first).length() > 1).isEmpty()) {
      return List.of();
    }
    return LogFigures.hardware(
        RegionServerLogs.read(logs, local(first.from()), local(first.to())).hardware());
  }

  private LocalDateTime local(double second) {
    return observed.clock(second).withOffsetSameInstant(zone).toLocalDateTime();
  }

  private Optional<OffsetDateTime> onClock(@Nullable LocalDateTime local) {
    return Optional.ofNullable(local).map(given -> given.atOffset(zone));
  }

  private void recognise(Path file) {
    String head = head(file);
    if (JmxDump.isDump(head)) {
      dumps.addAll(JmxDump.read(file, InputFile.text(file, MAX_DUMP_MEGABYTES)));
    } else if (head.isBlank() || LOG_LINE.matcher(head).find()) {
      logs.add(file);
    } else if (FileKind.of(head.lines().toList()) != FileKind.UNKNOWN) {
      notes.add(
          file + ": tells nothing of what happened, and was left out; 'regionsim import' reads it");
    } else {
      exports.put(file, head);
    }
  }

  private static String head(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(
          file,
          Files.exists(file) ? "is a folder or a pipe; name the files themselves" : "no such file");
    }
    StringBuilder head = new StringBuilder();
    try (Reader text = InputFile.openLeniently(file)) {
      for (int next = text.read();
          next >= 0 && head.length() < HEAD_CHARACTERS;
          next = text.read()) {
        head.append((char) next);
      }
    } catch (IOException e) {
      // The reader of a damaged log keeps what comes before the damage.
      if (head.isEmpty()) {
        throw new BadInputException(file, "cannot be read: " + e.getMessage());
      }
    }
    return head.toString();
  }

  private void checkVersion(History.Version logged, HBaseVersion stated) {
    boolean differs =
        logged
            .release()
            .map(release -> !stated.covers(release))
            .orElse(logged.versionOne() != stated.isBefore(HBaseVersion.V2_0));
    if (differs) {
      notes.add(
          "the logs are of HBase %s, and the scenario of %s; set hbase_version"
              .formatted(
                  logged.release().orElse(logged.versionOne() ? "1" : "2 or later"), stated));
    }
  }

  /** Logs name no zone, so a wrong one would lay them beside the other files and not over them. */
  private void checkClock(History history, List<Observed.Series> others, Instant zero) {
    Optional<TimeSpan> span =
        new Observed(zero.atOffset(zone), Optional.empty(), others, List.of()).span();
    if (span.isEmpty()) {
      return;
    }
    double slack = history.duration() / 10;
    if (span.get().from() > history.duration() + slack || span.get().to() < -slack) {
      throw new BadInputException(
          logs.get(0),
          "the logs begin at %s and last %s, and the other files begin at %s. Give files of one time; if the logs' zone is not %s, give the scenario a start in theirs"
              .formatted(
                  zero.atOffset(zone),
                  Units.duration(history.duration()),
                  zero.plusSeconds((long) span.get().from()).atOffset(zone),
                  zone));
    }
    if (history.coverage().zone().isEmpty()) {
      notes.add(
          "no line tells the logs' zone, so it is taken to be that of the scenario's start, "
              + (zone.getTotalSeconds() == 0 ? "UTC" : zone));
    }
  }
}
