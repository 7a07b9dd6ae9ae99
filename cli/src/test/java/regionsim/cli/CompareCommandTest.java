package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import regionsim.Simulation;
import regionsim.result.Result;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.Designs;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.runs.SeedRuns;

class CompareCommandTest {
  private static final String FRAME =
      """
      duration: 10m
      cluster: {servers: 3}
      hbase: {hbase.hregion.memstore.flush.size: 8MB}
      workloads:
        load: {put: t, rate: 1000/s, cells: {cf: {size: 1KB}}}
      """;
  private static final String KEYED = FRAME + "tables: {t: {rowkey: '{time}'}}\n";
  private static final String SALTED =
      "salted: {tables: {t: {rowkey: '{random(3)}{time}', splits: [1, 2]}}}";

  @TempDir Path folder;

  @Test
  void theBaseIsADesignUnlessAVariantStandsForItOrItIsOnlyAFrame() throws IOException {
    assertThat(names(KEYED + "variants: {" + SALTED + "}")).containsExactly("base", "salted");
    assertThat(names(KEYED + "variants: {plain: {}, " + SALTED + "}"))
        .containsExactly("plain", "salted");
    String both = "variants: {plain: {tables: {t: {rowkey: '{time}'}}}, " + SALTED + "}";
    assertThat(names(KEYED + both)).containsExactly("plain", "salted");
    assertThat(names(FRAME + "tables: {t: {}}\n" + both)).containsExactly("plain", "salted");
    assertThat(names(FRAME + both)).containsExactly("plain", "salted");
  }

  @Test
  void variantsCanBeChosen() throws IOException {
    assertThat(
            names(
                KEYED + "variants: {big: {cluster: {servers: 9}}, " + SALTED + "}",
                "salted",
                "base"))
        .containsExactly("salted", "base");
  }

  @Test
  void filesRunOnOneSeedAsTheyWouldAloneWhateverTheThreads() throws IOException {
    Designs designs =
        new Designs(
            List.of(file("a", KEYED + "seed: 5"), file("b", KEYED + "seed: 6")),
            List.of(),
            List.of());
    Result alone =
        Simulation.run(
            new ScenarioFile(folder.resolve("b.yaml")).read(List.of("seed=5")).scenario(),
            share -> {},
            null);

    assertThat(designs.warnings()).singleElement().asString().contains("seed, 5");
    for (int threads = 1; threads <= 2; threads++) {
      assertThat(
              new SeedRuns(new ParallelRuns(threads, share -> {}), 1)
                  .of(designs.scenarios())
                  .values())
          .extracting(runs -> runs.first().timeline())
          .containsExactly(alone.timeline(), alone.timeline());
    }
  }

  @Test
  void aComparisonWritesItsResultsAndPrintsTheTable() throws IOException {
    Path out = folder.resolve("out");
    Outcome outcome =
        Outcome.of(
            "compare",
            file("a", KEYED + "variants: {same: {}, twin: {cluster: {heap: 20GB}}}"),
            "--out",
            out,
            "--seed",
            9);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out())
        .contains(
            "seed 9",
            "same and twin tie",
            "hardware or heap",
            "write amplification",
            "report.html");
    assertThat(out.toFile().list())
        .contains("charts", "compare.csv", "compare.json", "report.html");
  }

  @Test
  void cluesAreShownWhereDesignsDifferInThem() throws IOException {
    Path out = folder.resolve("out");
    String yaml =
        KEYED
            + "objectives: [put p99 < 50s in every window]\n"
            + "variants: {told: {hbase: {hbase.hregion.memstore.flush.size: 1GB}, actions: [{at: 1m, every: 1m, flush: t}]}}";

    String table = Outcome.of("compare", file("a", yaml), "--out", out, "--seeds", 2).out();

    assertThat(table)
        .containsPattern("Flushes, mostly for +flush size +a command")
        .contains("mean size", "peak MemStore per server", "put p99 < 50s in every window\n")
        .doesNotContain("forced by the WAL", "most WAL to split");
    assertThat(Files.readString(out.resolve("compare.csv")))
        .contains("flush_cause", ",manual,", "put.spikes", "peak_store_files");
    assertThat(out.resolve("charts/disk.png")).exists();
  }

  @Test
  void whatCannotBeComparedIsRefusedWithTheMend() throws IOException {
    Path a = file("a", KEYED);
    Path longer = file("b", KEYED.replace("10m", "1h"));

    assertThat(Outcome.of("compare", a).err()).contains("only one design");
    assertThat(Outcome.of("compare", a, a).err()).contains("given twice");
    assertThat(Outcome.of("compare", a, longer, "--variant", "x").err()).contains("one file");
    Outcome outcome = Outcome.of("compare", a, longer);
    assertThat(outcome.err()).contains("a 10 min, b 1 h", "--set duration=");
    assertThat(outcome.status()).isEqualTo(2);
  }

  private Set<String> names(String yaml, String... variants) throws IOException {
    return new Designs(List.of(file("one", yaml)), List.of(variants), List.of())
        .scenarios()
        .keySet();
  }

  private Path file(String name, String yaml) throws IOException {
    return Files.writeString(folder.resolve(name + ".yaml"), yaml);
  }
}
