package regionsim.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.result.Cause;

class ResultFolderTest {
  private final Results results = new Results().spike(Cause.SPLIT, 20, 1.9);

  @TempDir Path root;

  @Test
  void filesAreTheSameInAnyLocaleTimeZoneAndFolder() throws IOException {
    write(root.resolve("a"));
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      TimeZone.setDefault(TimeZone.getTimeZone("Asia/Kathmandu"));
      write(root.resolve("b"));
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
    try (Stream<Path> paths = Files.walk(root.resolve("a"))) {
      assertThat(paths.filter(Files::isRegularFile).map(root.resolve("a")::relativize))
          .hasSize(22)
          .allSatisfy(
              file ->
                  assertThat(root.resolve("b").resolve(file))
                      .hasSameBinaryContentAs(root.resolve("a").resolve(file)));
    }
  }

  @Test
  void thePictureShowsTheSpikeAThirdOfTheWayAlong() throws IOException {
    write(root);
    BufferedImage image = ImageIO.read(root.resolve("charts/latency.png").toFile());
    int belowLegend = 170;
    int[] orange =
        IntStream.range(belowLegend * 1600, 900 * 1600)
            .filter(pixel -> image.getRGB(pixel % 1600, pixel / 1600) == 0xFFE69F00)
            .map(pixel -> pixel % 1600)
            .toArray();
    assertThat(Arrays.stream(orange)).isNotEmpty().allMatch(x -> x > 610 && x < 660);
  }

  @Test
  void namesStayTextInThePageAndTheCharts() throws Exception {
    results.name = "<script>订单&\u0001";
    write(root);
    assertThat(Files.readString(root.resolve("report.html")))
        .contains("&lt;script&gt;订单&amp;?", "note on &lt;b&gt;", "hbase.hregion.max.filesize")
        .doesNotContain("<script", "http:", "https:");
    DocumentBuilderFactory parser = DocumentBuilderFactory.newDefaultInstance();
    parser.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    Path svg = root.resolve("charts/latency.svg");
    assertThat(
            parser.newDocumentBuilder().parse(svg.toFile()).getDocumentElement().getTextContent())
        .contains("<script>订单&?", "Region split (1)");
  }

  @Test
  void aRunInWhichNothingHappenedStillHasItsCharts() throws IOException {
    results.spikes.clear();
    results.rate = 0;
    results.rows = 1;
    assertThat(write(root)).isEmpty();
    assertThat(Files.readString(root.resolve("charts/overview.svg"))).doesNotContain("NaN", "∞");
    assertThat(Files.readString(root.resolve("report.html")))
        .contains("No load")
        .doesNotContain("Worst spikes");
  }

  @Test
  void tooManyEventsLeaveNoEventsFileAndSaySo() throws IOException {
    write(root);
    results.droppedEvents = 1_200_000;
    assertThat(write(root)).singleElement().asString().contains("1.2 million events", "--events");
    assertThat(root.resolve("events.csv")).doesNotExist();
  }

  @Test
  void streamedEventsComeBeforeTheLastBatch() throws IOException {
    results.droppedEvents = 2;
    results.events.add(Results.flush(3, "c"));
    try (ResultFolder folder = ResultFolder.open(root)) {
      folder.eventOverflow().accept(List.of(Results.flush(1, "a")));
      folder.eventOverflow().accept(List.of(Results.flush(2, "b")));
      assertThat(folder.write(results.build(), List.of())).isEmpty();
    }
    assertThat(Files.readAllLines(root.resolve("events.csv")))
        .extracting(line -> line.split(",")[4])
        .containsExactly("region", "a", "b", "c");
  }

  @Test
  void warnsOfCharactersThatNoFontHas() throws IOException {
    results.name = Character.toString(0x10FFF0);
    assertThat(write(root)).singleElement().asString().contains("no installed font");
  }

  @Test
  void aRefusalNamesTheFolderTheFileAndTheMend() throws IOException {
    Files.writeString(root.resolve("summary.json"), "{}");
    assertThatThrownBy(() -> ResultFolder.open(root))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(root.toString(), "summary.json", "choose another folder");
  }

  private List<String> write(Path out) throws IOException {
    try (ResultFolder folder = ResultFolder.open(out)) {
      return folder.write(results.build(), List.of("a note on <b>"));
    }
  }
}
