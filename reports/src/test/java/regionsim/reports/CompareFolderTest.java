package regionsim.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.result.Result;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;

class CompareFolderTest {
  @TempDir Path out;

  @Test
  void theFilesHoldEveryDesignAndNamesStayText() throws IOException {
    write(
        new Design("=a<b>", new Results().read("../x", 0.1, 0).build()),
        new Design("b\u001b", new Results().read("../x", 0.01, 0).build()));

    assertThat(out.resolve("charts").toFile().list())
        .containsExactlyInAnyOrder(
            "latency-put.png",
            "latency-put.svg",
            "latency-x.png",
            "latency-x.svg",
            "disk.png",
            "disk.svg",
            "heat-map.png",
            "heat-map.svg");
    List<String> csv = Files.readAllLines(out.resolve("compare.csv"));
    int column = List.of(csv.get(0).split(",", -1)).indexOf("../x.p99_ms");
    assertThat(csv).extracting(line -> line.split(",", -1)[column]).endsWith("100.000", "10.000");
    assertThat(csv.get(1)).startsWith("\\x3Da<b>,false,kept_up,");
    assertThat(out.resolve("compare.json"))
        .content()
        .contains("\"decision\": \"winner\"", "\"path\": \"range_scan\"");
    assertThat(out.resolve("report.html"))
        .content()
        .contains("b? wins", "a&lt;b&gt;")
        .doesNotContain("a<b>");
  }

  @Test
  void aUsersFileWithAChartsNameIsKept() throws IOException {
    Path own =
        Files.writeString(
            Files.createDirectory(out.resolve("charts")).resolve("heat-map.png"), "mine");
    Result result = new Results().build();

    assertThatThrownBy(() -> write(new Design("a", result), new Design("b", result)))
        .hasMessageContaining("heat-map.png is there already");
    assertThat(own).hasContent("mine");
  }

  @Test
  void manyDesignsGoOnInASecondTable() {
    List<Design> designs =
        IntStream.range(0, DesignComparison.MOST_DESIGNS)
            .mapToObj(
                i ->
                    new Design(
                        "design-" + i, new Results().read("recent", 0.01 * (i + 1), 0).build()))
            .toList();
    String table = CompareTable.of(DesignComparison.of("many", designs), Path.of("out"));

    assertThat(table).contains("design-11", "10 ms*", "design-0 wins");
    assertThat(table.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(120));
  }

  private void write(Design... designs) throws IOException {
    try (CompareFolder folder = new CompareFolder(out)) {
      folder.write(DesignComparison.of("test", List.of(designs)), List.of());
    }
  }
}
