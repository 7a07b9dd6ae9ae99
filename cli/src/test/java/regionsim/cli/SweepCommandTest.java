package regionsim.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.reports.SweepFolder;
import regionsim.scenarios.ScenarioFile;
import regionsim.scenarios.sources.ScenarioFileSource;
import regionsim.studies.runs.ParallelRuns;
import regionsim.studies.sweep.Grid;
import regionsim.studies.sweep.Sweep;
import regionsim.studies.sweep.Sweeper;

class SweepCommandTest extends Studies {
  @Test
  void aSweepShowsTheCliffAndGivesTheFiguresOfPlainRuns() throws IOException {
    Outcome outcome = command("sweep", SPREAD, "--vary", "load=1,2,20", "--seeds", 2);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(prose(outcome)).contains("2 of 3 meet the objectives", "between load=2 and 20");
    assertThat(written("charts/curves.svg")).contains("put p99 &lt; 50ms");
    assertThat(written("intervals.csv")).contains("\n2,put.offered,6000000,6000000,6000000\n");
    List<String> lines = written("sweep.csv").lines().toList();
    assertThat(lines).hasSize(7);
    assertThat(lines.get(4)).startsWith("2,2,");
    String p99 =
        lines.get(4).split(",", -1)[List.of(lines.get(0).split(",")).indexOf("put.p99_ms")];
    command("run", SPREAD, "--set", "load=2", "--seed", 2);
    assertThat(written("summary.json")).contains("\"p99\": " + p99);
  }

  @Test
  void whereNothingHoldsTheClosestIsNamedWithItsObjectiveInFull() throws IOException {
    Outcome outcome =
        command(
            "sweep",
            HOT,
            "--vary",
            "load=2,1",
            "--set",
            "objectives=put p99 < 50ms in every window");

    assertThat(prose(outcome))
        .contains("0 of 2", "The closest is load=1, where", "Objectives in every window")
        .doesNotContain("...", "busiest server");
  }

  @Test
  void aCombinationThatCannotRunCostsNoOther() throws IOException {
    Outcome outcome =
        command(
            "sweep",
            SPREAD,
            "--vary",
            "hfile.block.cache.size=0.2,0.4",
            "--vary",
            "hbase.regionserver.global.memstore.size=0.4,0.6");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("was not run", "0.8 of the heap");
    assertThat(written("sweep.csv").lines().skip(1))
        .map(line -> line.split(",", -1)[3])
        .containsExactly("kept_up", "kept_up", "kept_up", "not_run");
    assertThat(folder.resolve("out/charts/heat-map.png")).exists();
  }

  @Test
  void finishedRunsAreOnDiskBeforeTheNextBegins() throws IOException {
    Grid grid = grid("load=1..3");
    List<Long> lines = new ArrayList<>();
    try (SweepFolder out = new SweepFolder(folder.resolve("out"))) {
      Sweeper sweeper =
          new Sweeper(
              grid,
              1,
              soFar -> {
                if (soFar.runs().size() == 3) {
                  throw new CancellationException();
                }
                out.save(soFar);
                lines.add(folder.resolve("out/sweep.csv").toFile().length());
              });
      assertThatThrownBy(() -> sweeper.run(new ParallelRuns(1, share -> {})))
          .isInstanceOf(CancellationException.class);
    }

    assertThat(lines.get(0)).isPositive().isLessThan(lines.get(1));
    assertThat(written("sweep.csv").lines()).hasSize(3);
  }

  @Test
  void aValueMayHoldCommasWithinBrackets() throws IOException {
    Sweep sweep =
        new Sweeper(grid("tables.t.splits=[4,8], [8],null"), 1, soFar -> {})
            .run(new ParallelRuns(2, share -> {}));

    assertThat(sweep.runs())
        .map(runs -> runs.first().scenario().table("t").splits().size())
        .containsExactly(2, 1, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          load                            | expected NAME=A,B,C
          load=2                          | needs 2 to 100 values
          load=1..999999999999            | needs 2 to 100 values
          load=1,2,1                      | given twice
          cluster.servers=2,0             | --vary cluster.servers: cluster.servers: must be at least 1
          cluster.srvers=2,3              | did you mean 'servers'?
          workloads.w.rate=5,000/s,9000/s | not 5,000
          """)
  void aMistakeIsRefusedBeforeAnyRun(String vary, String message) throws IOException {
    Outcome outcome = command("sweep", SPREAD, "--vary", vary);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private Grid grid(String vary) throws IOException {
    return new Grid(
        new ScenarioFileSource(new ScenarioFile(file(SPREAD)), Optional.empty(), List.of()),
        List.of(vary));
  }
}
