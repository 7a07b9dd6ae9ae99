package regionsim.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.reports.chart.HeatFigure;
import regionsim.reports.chart.HeatScale;
import regionsim.reports.figures.Chart;
import regionsim.reports.page.DrawnChart;
import regionsim.reports.page.Provenance;
import regionsim.reports.page.ReportPage;
import regionsim.result.Cause;
import regionsim.result.HeatMap;
import regionsim.result.Link;
import regionsim.settings.Settings;
import regionsim.studies.runs.SeedResults;

class ResultFolderTest {
  private final Results results =
      new Results()
          .spike(
              Cause.SPLIT, 20, 1.9, new Link(Link.Kind.OFFLINE, 20, 1.2, Double.NaN, Double.NaN));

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
          .hasSize(28)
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
  void thePageGoesFromTheSpikesToTheFindingsAndHowToRepeatTheRun() throws IOException {
    results.hottest = 0.9;
    write(root);
    assertThat(Files.readString(root.resolve("report.html")))
        .containsSubsequence(
            "Kept up, with spikes",
            "Chart: Put latency",
            "region offline for 1.2 s",
            "clients waited up to 1.9 s",
            "Chart: Region split: 1.9 s at 0:00:20",
            "took 90% of the writes",
            "hbase.balancer.period",
            "Chart: Writes by key range",
            "Chart: Servers against time",
            "Chart: Compaction queue and disk traffic",
            "hbase.x",
            "orders.yaml:3",
            "regionsim 1.2, on seed 7",
            "regionsim run orders.yaml --set &#39;a&#x3D;&lt;b&gt; c&#39;",
            "name: orders\n\t# &lt;i&gt;");
    assertThat(root.resolve("summary.json"))
        .content()
        .contains(
            "region offline for 1.2 s → clients waited up to 1.9 s",
            "\"kind\": \"offline\"",
            "\"duration_s\": 1.2",
            "\"kind\": \"hot_server\"");
  }

  @Test
  void thePageStaysUnderFiveMegabytesWhateverItsText() throws IOException {
    String swells = "=".repeat(5000);
    results.name = swells;
    for (int i = 0; i < 500; i++) {
      results.tables.add(Results.table(i + swells, Settings.DEFAULTS));
    }
    Provenance provenance =
        new Provenance(
            "1",
            Collections.nCopies(500, swells),
            swells.repeat(1000),
            Collections.nCopies(5000, new Provenance.Setting(swells, "key", swells, swells)));
    String text =
        ReportPage.of(
            SeedResults.of(results.build()),
            provenance,
            List.of(),
            Collections.nCopies(5000, swells));
    assertThat(text).contains("This page leaves out 4,900 more.", "only its start is shown");
    assertThat(text.length() + ChartFiles.PAGE_BYTES).isLessThan(4_700_000);
  }

  @Test
  void aChartOfManyCellsGoesInAsItsPngAndOneWithoutRoomIsNamed() {
    Random random = new Random(1);
    List<List<HeatMap.Cell>> noise =
        Stream.generate(
                () ->
                    IntStream.range(0, 128)
                        .mapToObj(
                            row ->
                                new HeatMap.Cell(
                                    row / 128.0, (row + 1) / 128.0, random.nextDouble()))
                        .toList())
            .limit(60)
            .toList();
    HeatMap map = new HeatMap("t", 1, noise);
    Chart chart =
        new Chart(
            "heat-map",
            Chart.Topic.KEYS,
            "",
            new HeatFigure(
                "",
                "",
                60,
                HeatScale.of(List.of(map)),
                List.of(new HeatFigure.Tile("t", map, List.of(""), 0))));
    List<DrawnChart> drawn = new ChartFiles(Collections.nCopies(200, chart)).drawn();
    assertThat(drawn.get(0).source()).startsWith("data:image/png");
    assertThat(drawn.get(drawn.size() - 1).source()).isEmpty();
    assertThat(drawn.stream().mapToInt(each -> each.source().length()).sum())
        .isLessThanOrEqualTo(ChartFiles.PAGE_BYTES);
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
        .doesNotContain("worst spikes");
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
      assertThat(folder.write(SeedResults.of(results.build()), Results.PROVENANCE, List.of()))
          .isEmpty();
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
      return folder.write(
          SeedResults.of(results.build()), Results.PROVENANCE, List.of("a note on <b>"));
    }
  }
}
