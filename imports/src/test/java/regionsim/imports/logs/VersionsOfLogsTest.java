package regionsim.imports.logs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.imports.history.History;
import regionsim.result.Event;

class VersionsOfLogsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/imports");
  private static final LocalDateTime ZERO = LocalDateTime.parse("2026-03-09T19:00:00");
  private static final Log.Name A = new Log.Name("", 1);
  private static final double MB = 1 << 20;

  @TempDir private Path folder;

  private History read(Log log) throws IOException {
    History history = RegionServerLogs.read(List.of(log.save(folder)), Log.ZERO, null);
    assertThat(history.unreadable()).isZero();
    return history;
  }

  private static String words(Event event) {
    return String.format(
        Locale.ROOT,
        "%.2f %s %s %s %s %.2f %d %.0f %.1f",
        event.time(),
        event.kind(),
        event.table(),
        event.region(),
        event.cause(),
        event.duration(),
        event.filesIn(),
        event.bytesIn(),
        Math.max(0, event.bytesOut() / MB));
  }

  @Test
  void aLogOfVersionOneGivesItsEvents() throws IOException {
    History history = RegionServerLogs.read(List.of(SAMPLES.resolve("hbase-1.4.log")), ZERO, null);

    assertThat(history.events())
        .extracting(VersionsOfLogsTest::words)
        .containsExactly(
            "1.20 FLUSH ship:scans 55555554 size 2.50 -1 134300160 40.0",
            "2.06 FLUSH ship:depots GZ| wal 0.09 -1 421888 0.1",
            "3.71 MINOR_COMPACTION ship:scans 55555554  135.00 8 1610612736 1433.6",
            "24.00 FLUSH_DELAY ship:scans 55555554  90.40 -1 -1 0.0",
            "114.40 FLUSH ship:scans 55555554 size 9.00 -1 537001984 160.0",
            "116.00 STALL   global 7.50 -1 -1 0.0",
            "138.80 SPLIT ship:scans 55555554  4.10 -1 -1 0.0",
            "467.00 MAJOR_COMPACTION ship:depots GZ|  3.00 3 -1 50.0");
    assertThat(history.regions())
        .extracting(region -> region.start().toString())
        .containsExactly("GZ|", "55555554", "6a91c0d2_0447");
    assertThat(history.version()).isEqualTo(new History.Version(Optional.empty(), true));
    assertThat(history.notes()).anyMatch(note -> note.contains("stalls of regions are missing"));
  }

  @Test
  void aRealLogOfVersionOneCountsItsSplitAndItsMergeOnce() throws IOException {
    History history =
        RegionServerLogs.read(List.of(SAMPLES.resolve("hbase-1.4.14-real.log")), null, null);

    assertThat(history.unreadable()).isZero();
    assertThat(history.version().release()).hasValue("1.4.14");
    assertThat(history.all(Event.Kind.SPLIT, Event.Kind.MERGE, Event.Kind.MOVE))
        .extracting(event -> event.kind() + " " + event.table())
        .containsExactly("SPLIT a", "MERGE b");
    assertThat(history.all(Event.Kind.FLUSH))
        .hasSize(11)
        .filteredOn(flush -> flush.cause().equals("close"))
        .hasSize(1);
    assertThat(history.regions()).hasSize(3);
  }

  @Test
  void versionOneWordsItsRefusalsAndDelaysOtherwise() throws IOException {
    Log log =
        new Log("rs1")
            .line(
                0,
                "c",
                "HRegionServer",
                "x requesting flush of "
                    + A.full()
                    + " because d has an old edit after random delay 2,000 ms")
            .line(1, "h", "HRegion", "Region is too busy due to exceeding memstore size limit.");
    log.lines.add(
        "org.apache.hadoop.hbase.RegionTooBusyException: Above memstore limit, regionName="
            + A.full()
            + ", server=x,1,1, memstoreSize=600, blockingMemStoreSize=512");
    log.line(
        3,
        Log.FLUSHER,
        "HRegion",
        "Finished memstore flush of ~600 B/600, currentsize=0 B/0 for region "
            + A.full()
            + " in 1000ms, sequenceid=7");

    assertThat(read(log).events())
        .extracting(event -> event.time() + " " + event.cause())
        .containsExactly("1.0 memstore", "2.0 periodic");
  }

  @Test
  void expiredFilesAreCountedInTheWordingOfLaterVersions() throws IOException {
    History history =
        RegionServerLogs.read(List.of(SAMPLES.resolve("expired-files.log")), null, null);

    assertThat(history.unreadable()).isZero();
    assertThat(history.gauges().storeFiles())
        .extracting(History.Reading::value)
        .containsExactly(3.0, 0.0);
  }

  @Test
  void theVersionIsTheOneStatedOrElseThatOfAJar() throws IOException {
    Log log = new Log("rs1").flush(1, 2, Log.FLUSHER, A, "d");
    assertThat(read(log).version()).isEqualTo(new History.Version(Optional.empty(), false));

    log.lines.add("\tat a.B.c(B.java:1) ~[hbase-server-2.5.8-hadoop3.jar:2.5.8-hadoop3]");
    assertThat(read(log).version().release()).hasValue("2.5.8-hadoop3");

    log.line(3, "main", "VersionInfo", "HBase 2.1.0-cdh6.3.2");
    assertThat(read(log).version().release()).hasValue("2.1.0-cdh6.3.2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\u00A0", "\u202F", "\033[0;32m \033[m", "\033[38:5:2m \033(B\033[m", " \033[0K"})
  void pastedBlanksAndColoursHideNoLine(String blank) throws IOException {
    Log log =
        new Log("rs1")
            .flush(1, 2, Log.FLUSHER, A, "d")
            .refuse(3, A)
            .flush(4, 5, Log.FLUSHER, A, "d");
    List<Event> plain = read(log).events();
    log.lines.replaceAll(line -> line.replace(" ", blank));

    assertThat(read(log).events()).hasSize(3).isEqualTo(plain);
  }
}
