package regionsim.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimulatorTest {
  private static final String SMALL =
      """
      duration: 100s
      tables: {t: {rowkey: '{time}'}}
      workloads: {w: {put: t, rate: 10/s, cells: {cf: {size: 1KB}}}}
      variants: {busy: {load: 3}}
      """;

  @TempDir Path folder;

  @Test
  void changesComeAfterTheVariantAndLeaveTheOriginalAlone() {
    Simulator base = Simulator.ofYaml(SMALL);

    assertThat(base.variants()).containsExactly("busy");
    assertThat(base.variant("busy").run().writes().offered()).isCloseTo(3000, within(0.01));
    assertThat(base.set("load", 2).variant("busy").run().writes().offered())
        .isCloseTo(2000, within(0.01));
    assertThat(base.variant("busy").set("load", null).run().requests("put").offered())
        .isCloseTo(1000, within(0.01));
    assertThat(base.run().writes().offered()).isCloseTo(1000, within(0.01));
  }

  @Test
  void theSeedDecidesTheResult() {
    Simulator growing = Simulator.ofYaml(SMALL).set("duration", "1d").set("load", 500);

    assertThat(growing.seed(2).run().writeAmplification())
        .isEqualTo(growing.seed(2).run().writeAmplification())
        .isNotEqualTo(growing.seed(3).run().writeAmplification());
  }

  @Test
  void aMissSaysByHowMuchWhyAndHowToSeeMore() {
    Outcome outcome =
        Simulator.ofYaml(SMALL)
            .set("load", 10_000)
            .objective("put p99 < 50ms")
            .objective("regions per server < 100")
            .run();

    assertThat(outcome.verdicts()).extracting(Verdict::met).containsExactly(false, true);
    assertThat(outcome.verdicts().get(0).limit()).isEqualTo(0.05);
    assertThat(outcome.verdicts().get(0).measured()).isGreaterThan(1);
    assertThatThrownBy(outcome::assertObjectivesMet)
        .isInstanceOf(AssertionError.class)
        .hasMessageMatching(
            "(?s).*MISSED  put p99 < 50ms: [\\d.]+ \\w+, .*; cause: [\\w ]+ \\(rs1.*")
        .hasMessageContaining(
            "regionsim run scenario.yaml --set load=10000 --set 'objectives+=put p99 < 50ms'");
  }

  @Test
  void findingsComeWithTheirFigures() {
    Simulator oneRegion = Simulator.ofYaml(SMALL).set("cluster.servers", 4);

    assertThat(oneRegion.run().findings())
        .filteredOn(finding -> finding.kind().equals("hot_region"))
        .singleElement()
        .satisfies(
            hot -> {
              assertThat(hot.figures()).containsOnlyKeys("busiest_share", "even_share");
              assertThat(hot.figures().get("busiest_share")).isCloseTo(1, within(1e-9));
              assertThat(hot.figures().get("even_share")).isCloseTo(0.25, within(1e-9));
            });
    assertThat(oneRegion.set("cluster.servers", 1).run().findings()).isEmpty();
  }

  @Test
  void variantsAreRankedAndOneThatFallsBehindHasNoPlace() {
    Simulator sizes =
        Simulator.ofYaml(
            SMALL.replace(
                    "{busy: {load: 3}}",
                    "{big: {cluster: {servers: 8}}, swamped: {load: 10000}, same: {seed: 1}}")
                + "cluster: {servers: 2}");

    Ranking ranking = sizes.rank("big", "swamped", "base");

    assertThat(ranking.places()).containsExactly(List.of("base"), List.of("big"));
    assertThat(ranking.winners()).containsExactly("base");
    assertThat(ranking.unranked()).containsExactly("swamped");
    assertThat(sizes.rank("base", "same").winners()).containsExactly("base", "same");
    assertThat(sizes.rank().unranked()).containsExactly("swamped");
    assertThat(sizes.set("load", 10_000).rank().winners()).isEmpty();
  }

  @Test
  void aRankingNeedsSeveralVariantsThatExist() {
    assertThatThrownBy(() -> Simulator.ofYaml(SMALL).rank("busy"))
        .isInstanceOf(ScenarioException.class)
        .hasMessageContaining("only one design");
    assertThatThrownBy(() -> Simulator.ofYaml(SMALL).rank("base", "bsy"))
        .isInstanceOf(ScenarioException.class)
        .hasMessageContaining("busy");
  }

  @Test
  void withoutObjectivesThereIsNothingToAssert() {
    assertThatThrownBy(Simulator.ofYaml(SMALL).run()::assertObjectivesMet)
        .hasMessageContaining("has no objectives");
  }

  @Test
  void mistakesNameTheirPlace() {
    assertThatThrownBy(Simulator.ofYaml(SMALL + "sead: 1")::run)
        .isInstanceOf(ScenarioException.class)
        .hasMessage("scenario.yaml:5: unknown key 'sead'; did you mean 'seed'?");
    assertThatThrownBy(() -> Simulator.of(folder.resolve("none.yaml")))
        .isInstanceOf(ScenarioException.class)
        .hasMessageEndingWith("none.yaml: no such file");
    assertThatThrownBy(() -> Simulator.ofYaml(SMALL).run().requests("pot"))
        .hasMessageContaining("did you mean 'put'?");
  }

  @Test
  void aFileFindsItsNeighboursAndItsWarningsAreNotPrinted() throws IOException {
    Files.copy(Path.of("src/test/resources/site/site-tuning.xml"), folder.resolve("site.xml"));
    Path file = Files.writeString(folder.resolve("s.yaml"), SMALL + "hbase_site: site.xml");
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream out = System.out;
    PrintStream err = System.err;
    try (PrintStream both = new PrintStream(printed, true, StandardCharsets.UTF_8)) {
      System.setOut(both);
      System.setErr(both);
      assertThat(Simulator.of(file).run().warnings())
          .anyMatch(w -> w.contains("hbase.regionserver.thread.split"));
    } finally {
      System.setOut(out);
      System.setErr(err);
    }
    assertThat(printed.size()).isZero();
  }

  @Test
  void theManualShowsTheExampleThatRuns() throws IOException {
    String manual = Files.readString(Path.of("../docs/api.md"));
    String example = Files.readString(Path.of("src/test/java/com/example/OrdersTest.java"));

    assertThat(manual).contains(example.substring(example.indexOf("import ")));
  }
}
