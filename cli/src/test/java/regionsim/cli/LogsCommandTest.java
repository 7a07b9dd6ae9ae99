package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogsCommandTest {
  private static final Path LOGS = Path.of("src/test/resources/logs");
  private static final Path RECORDING = Path.of("../validation/recordings/blocking-clients");

  @TempDir private Path folder;

  private static List<String[]> events(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .skip(1)
        .map(row -> row.split(",", -1))
        .sorted(Comparator.comparing((String[] row) -> row[1] + row[4] + row[5]))
        .toList();
  }

  private static void assertSameEvents(Path found, Path recorded) throws IOException {
    List<String[]> read = events(found);
    List<String[]> real = events(recorded);
    assertThat(read).hasSameSizeAs(real);
    for (int i = 0; i < real.size(); i++) {
      for (int text : List.of(1, 3, 4, 5, 6, 8)) {
        assertThat(read.get(i)[text]).isEqualTo(real.get(i)[text]);
      }
      for (int time : List.of(0, 7)) {
        assertThat(Double.parseDouble(read.get(i)[time]))
            .isCloseTo(Double.parseDouble(real.get(i)[time]), within(0.05));
      }
      if (!real.get(i)[10].isEmpty()) {
        assertThat(Double.parseDouble(read.get(i)[10]))
            .isCloseTo(Double.parseDouble(real.get(i)[10]), withinPercentage(5));
      }
    }
  }

  private static double figure(String text, String before) {
    return Double.parseDouble(text.replaceFirst("(?s).*?" + before + "([\\d.]+).*", "$1"));
  }

  @Test
  void findsTheRecordedEventsAndHardwareThatRuns() throws IOException {
    Path out = folder.resolve("logs");
    Outcome logs =
        Outcome.of(
            "logs",
            LOGS.resolve("blocking-clients.log.gz"),
            "--from",
            "2027-01-02 07:18:40,519",
            "--out",
            out);
    assertThat(logs.err()).isEmpty();
    assertSameEvents(out.resolve("events.csv"), RECORDING.resolve("run1/events.csv"));
    assertThat(Files.readString(out.resolve("summary.json")))
        .contains("\"regions\": 5", "\"store_files\": 7")
        .doesNotContain("latency", "spikes", "puts");
    assertThat(out.resolve("charts/overview.png")).exists();
    assertThat(logs.out())
        .containsIgnoringWhitespaces(
            "Too many store files (5 stalls)",
            "compaction throttled, to 2.19 MB/s on average → still compacting 3 files (46.6 MB) → 6 store files, over the limit → flush delayed 12.6 s → MemStore at 4 MB → writes refused for 10.6 s",
            "Findings store files pile up");

    // The recording's figures were measured on an idle machine.
    assertThat(figure(logs.out(), " flush: ")).isCloseTo(200, withinPercentage(35));
    assertThat(figure(logs.out(), " compaction: ")).isCloseTo(190, withinPercentage(35));
    assertThat(figure(logs.out(), " file_commit: ")).isCloseTo(14, withinPercentage(35));
    assertThat(figure(logs.out(), " region_open: ")).isCloseTo(450, withinPercentage(15));
    String block = logs.out().substring(logs.out().indexOf("  hardware:"));
    String scenario =
        Files.readString(RECORDING.resolve("scenario.yaml"))
            .replaceFirst("  hardware:\n(    .*\n)+", block);
    assertThat(scenario).contains("unthrottled");
    Outcome run =
        Outcome.of("run", Files.writeString(folder.resolve("s.yaml"), scenario), "--out", out);
    assertThat(run.status()).isZero();
    assertThat(
            figure(
                Files.readString(out.resolve("summary.json")), "\"flushes\": \\{\\s*\"count\": "))
        .isCloseTo(64, withinPercentage(15));
  }

  /** The counts are those that the recorder's probes made in the same run. */
  @Test
  void followsRegionsAcrossThreeServersThatShareALog() {
    Outcome logs =
        Outcome.of(
            "logs",
            LOGS.resolve("three-servers.log.gz"),
            "--from",
            "2027-01-02T11:55:09.708",
            "--to",
            "2027-01-02T11:57:09.708",
            "--out",
            folder);
    assertThat(logs.out())
        .contains(
            "on 3 servers",
            "in 58 files (38 size, 20 close)",
            "35 (0 major)",
            "17 seen open, after 13 splits and 7 moves");
  }

  @Test
  void aLogOfVersionOneIsSaidToBeOne() {
    Outcome old = Outcome.of("logs", LOGS.resolve("hbase-1.4.log"), "--out", folder);
    assertThat(old.status()).isZero();
    assertThat(old.out()).contains("hbase_version is 1.x");
  }

  @Test
  void otherFilesGetAMessageThatSaysWhatIsAccepted() {

    Outcome unknown = Outcome.of("logs", "pom.xml", "--out", folder);
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).startsWith("pom.xml: is not a log").contains("1.2 to 3.0");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void windowOutsideTheLogsNamesTheirSpan() {
    Outcome outcome =
        Outcome.of(
            "logs",
            LOGS.resolve("blocking-clients.log.gz"),
            "--from",
            "2030-01-01T00:00",
            "--out",
            folder);
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("from 2027-01-02T07:18:30.198 to 2027-01-02T07:20:37.213");
  }
}
