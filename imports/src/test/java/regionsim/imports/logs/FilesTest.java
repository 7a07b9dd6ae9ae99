package regionsim.imports.logs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static regionsim.imports.logs.Log.FLUSHER;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.imports.history.History;
import regionsim.imports.history.HistorySeries;
import regionsim.imports.logs.Log.Name;
import regionsim.result.Event;
import regionsim.scenarios.tree.BadInputException;

class FilesTest {
  private static final Name A = new Name("", 1);

  private final Log log =
      new Log("rs1")
          .open(0, A)
          .line(
              1,
              FLUSHER,
              "MemStoreFlusher",
              A.encoded() + " has too many store files(17); delaying flush up to 90000 ms")
          .refuse(2, A)
          .flush(3, 4, FLUSHER, A, "d", "h")
          .startCompaction(5, "c", A, "9 M")
          .endCompaction(7, "c", A, "compaction of 3 (all)", "8 M", "2sec")
          .close(8, 9, A)
          .open(10, new Name("", 2))
          .open(10, new Name("k", 2));

  @TempDir private Path folder;

  private static History read(Path... files) throws IOException {
    return RegionServerLogs.read(List.of(files), null, null);
  }

  private Path gzip(String name, List<String> lines) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      out.write(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
    }
    return folder.resolve(name);
  }

  @Test
  void aLogReadsTheSameInUtf16AndWithAnEndlessLine() throws IOException {
    Path file = log.save(folder);
    History expected = read(file);
    String text = Files.readString(file);

    Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
    assertThat(read(file)).isEqualTo(expected);
    Files.writeString(file, text.replaceFirst("\n", "\n" + "x".repeat(3 << 20) + "\n"));
    assertThat(read(file)).isEqualTo(expected);
  }

  @Test
  void coloursAndNoBreakBlanksChangeNothing() throws IOException {
    Path file = log.save(folder);
    History expected = read(file);
    String text = Files.readString(file);

    Files.writeString(file, text.replace(' ', '\u00A0'));
    assertThat(read(file)).isEqualTo(expected);
    Files.writeString(file, text.replaceAll("INFO|flush", "\033[01;31m\033[K$0\033[m\033[K"));
    assertThat(read(file)).isEqualTo(expected);
    Files.writeString(file, text.replaceAll("(?m)^.+$", "\033[32m$0\033[0m"));
    assertThat(read(file)).isEqualTo(expected);
  }

  @Test
  void aLayoutWithOtherFieldsIsRefusedAndNotReadInPart() throws IOException {
    Path file = log.save(folder);
    Files.writeString(file, Files.readString(file).replaceAll("\\[([^ ]*)] ", "| $1 | "));

    assertThatThrownBy(() -> read(file)).hasMessageContaining("INFO [thread] logger: message");
  }

  @Test
  void otherLayoutsAndLineEndsReadTheSame() throws IOException {
    Path file = log.save(folder);
    History clean = read(file);
    assertThat(clean.events()).hasSize(6);
    String text = Files.readString(file);
    String journal =
        "2027-03-01T10:00:10,000 DEBUG [f] regionserver.HRegion: Flush status journal:\nFinished flush of dataSize at 1\n";
    for (String other :
        List.of(
            "\uFEFF" + text.replace("\n", "\r\n"),
            text.replace('\n', '\r'),
            text.replaceAll("(regionserver\\.\\w+): ", "$1 - "),
            text.replaceAll("(?m)^(\\S+) (\\w+) +(\\[[^ ]*]) ", "$1 $3 $2 "),
            text.replaceAll("(?m)^(\\S+),(\\d{3}) ", "$1.$2+08:00 "),
            text.replace("01T10", "01 10"),
            text.replaceAll("\\[[^ ]*] regionserver", "org.apache.hadoop.hbase.regionserver"),
            text.replaceAll("(regionserver\\.\\w+): ", "$1(123): "),
            "x".repeat(3 << 20) + "\n" + text + journal)) {
      assertThat(read(Files.writeString(file, other))).isEqualTo(clean);
    }
  }

  @Test
  void rolledAtAnyEntryInAnyOrderAndGivenTwice() throws IOException {
    List<Event> whole = read(log.save(folder)).events();
    for (int cut = 6; cut < log.lines.size(); cut++) {
      Path older = gzip("rs.log.1.gz", log.lines.subList(0, cut));
      Path newer = Files.write(folder.resolve("rs.log"), log.lines.subList(cut, log.lines.size()));
      assertThat(read(newer, older).events()).isEqualTo(whole);
    }
    assertThat(read(log.save(folder), gzip("copy.gz", log.lines)).events()).isEqualTo(whole);
  }

  @Test
  void damagedLinesAreReportedByPlace() throws IOException {
    log.lines.set(11, log.lines.get(11).substring(0, 110));
    log.lines.set(14, log.lines.get(14).replace("2027-03", "2027-13"));
    Path file = log.save(folder);
    History history = read(file);
    assertThat(history.unreadable()).isEqualTo(2);
    assertThat(history.notes().get(0)).startsWith(file + ":12: ");
    assertThat(history.notes().get(1)).startsWith(file + ":15: ");
  }

  @Test
  void gzipThatIsCutShortKeepsWhatCameBefore() throws IOException {
    for (int time = 20; time < 2000; time++) {
      log.line(time, "stats", "LruBlockCache", "totalSize=1 MB");
    }
    Path file = gzip("rs.log.gz", log.lines);
    byte[] bytes = Files.readAllBytes(file);
    History history = read(Files.write(file, Arrays.copyOf(bytes, bytes.length - 30)));
    assertThat(history.all(Event.Kind.FLUSH)).hasSize(2);
    assertThat(history.notes()).anyMatch(note -> note.contains("the file is damaged"));
  }

  @Test
  void windowClipsEpisodesAndDropsWorkThatCrossesIt() throws IOException {
    History history =
        RegionServerLogs.read(
            List.of(log.save(folder)), Log.ZERO.plusSeconds(2), Log.ZERO.plusSeconds(6));
    assertThat(history.duration()).isEqualTo(4);
    assertThat(history.events()).extracting(Event::duration).containsExactly(1.0, 2.0, 1.0, 1.0);
    assertThat(history.regions()).hasSize(1);
  }

  @Test
  void mangledLogsGiveSoundEventsOrAMessage() throws IOException {
    Random random = new Random(5);
    Path file = folder.resolve("fuzz.log");
    String alphabet = "09 ,./:()[]\\xM-\n";
    int read = 0;
    for (int trial = 0; trial < 1000; trial++) {
      List<String> lines = new ArrayList<>(log.lines);
      Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(lines.size()));
      StringBuilder text = new StringBuilder(String.join("\n", lines));
      for (int edits = random.nextInt(12); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        String letter = String.valueOf(alphabet.charAt(random.nextInt(alphabet.length())));
        text.replace(
            at,
            at + random.nextInt(3),
            letter.repeat(random.nextInt(8) == 0 ? 25 : random.nextInt(2)));
      }
      try {
        History history = read(Files.writeString(file, text));
        assertThat(history.events())
            .allMatch(event -> event.time() >= 0 && event.time() <= history.duration());
        assertThat(new HistorySeries(history).written(Event.Kind.FLUSH).length).isBetween(1, 1000);
        read++;
      } catch (BadInputException e) {
        assertThat(e.getMessage()).contains("fuzz.log");
      }
    }
    assertThat(read).isGreaterThan(900);
  }
}
