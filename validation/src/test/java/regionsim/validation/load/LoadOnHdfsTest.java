package regionsim.validation.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.Test;
import regionsim.scenario.Scenario;
import regionsim.scenarios.ScenarioFile;
import regionsim.validation.lab.LabCase;
import regionsim.validation.load.Outcomes.Outcome;
import regionsim.validation.probe.RunClock;
import regionsim.validation.verify.MachineLimits;

/** What the driver does for a case on HDFS, as far as that needs no cluster. */
class LoadOnHdfsTest {
  private static final MachineLimits LAB = new MachineLimits(2, 23L << 30, 0);

  @Test
  void everyCaseCanBeRecordedAgain() throws IOException {
    List<LabCase> cases = new ArrayList<>(LabCase.allIn(Path.of("lab", "cases")));
    cases.addAll(LabCase.allIn(Path.of("lab", "own-cases")));
    for (LabCase labCase : cases) {
      Scenario scenario = labCase.file().read(List.of()).scenario();
      assertThat(UnsupportedFeatures.onHdfs(scenario)).as(labCase.name()).isEmpty();
      assertThat(LAB.excessesOnHdfs(scenario)).as(labCase.name()).isEmpty();
    }
  }

  @Test
  void whatCannotBeRecordedIsNamed() {
    Scenario scenario =
        read(
            "tables.big.existing={size: 20GB}",
            "fields.id={zipf: 1000}",
            "workloads.gets.last=1h",
            "workloads.more={put: fresh, rate: 1/s}",
            "cluster.hardware.drives=2",
            "cluster.hardware.replication=3");
    assertThat(UnsupportedFeatures.onHdfs(scenario))
        .satisfiesExactly(
            text -> assertThat(text).contains("no list of regions"),
            text -> assertThat(text).contains("one uniform field"),
            text -> assertThat(text).isEqualTo("workload gets: last"),
            text -> assertThat(text).startsWith("workload more: a second workload"));
    assertThat(LAB.excessesOnHdfs(scenario))
        .map(reason -> reason.substring(0, reason.indexOf(':')))
        .contains(
            "cluster.hardware.drives", "cluster.hardware.replication", "existing data on a drive");
    assertThat(UnsupportedFeatures.in(read())).hasSize(2).allMatch(text -> text.endsWith("--hdfs"));
  }

  @Test
  void existingRowsAreEachValueOnceInOrderAndGetsAskForThem() {
    Scenario scenario = read("fields.id={uniform: [8, 11]}", "tables.big.rowkey='{id}'");
    WrittenRows rows =
        new WrittenRows(scenario.workload("rows"), scenario, new SplittableRandom(1));
    Queries gets =
        new Queries(
            scenario.workload("gets").reads().get(0), rows, scenario, new SplittableRandom(1));

    assertThat(IntStream.range(0, rows.dueBefore(0)).mapToObj(rows::key).map(Bytes::toString))
        .containsExactly("10", "11", "8", "9");
    assertThat(IntStream.range(0, 50).mapToObj(i -> Bytes.toString(((Get) gets.at(0)).getRow())))
        .containsOnly("8", "9", "10", "11");
  }

  @Test
  void aCallerWaitsForItsWholeBatchAndStopsAtTheTotal() {
    List<CompletableFuture<String>> sent = new ArrayList<>();
    FlatOutCallers callers =
        new FlatOutCallers(ordinal -> new Get(new byte[1]), 2, 3, new RunClock(read()), 1000);

    callers.call(
        requests ->
            requests.stream()
                .map(request -> new CompletableFuture<String>())
                .peek(sent::add)
                .toList());
    sent.get(0).complete("");
    assertThat(sent).hasSize(2);
    sent.get(1).complete("");
    sent.get(2).completeExceptionally(new IOException());

    assertThat(sent).hasSize(3);
    assertThat(callers.outcomes()).map(Outcome::failed).containsExactly(false, false, true);
  }

  private static Scenario read(String... overrides) {
    return new ScenarioFile(Path.of("lab", "cases", "puts-beside-gets", "scenario.yaml"))
        .read(List.of(overrides))
        .scenario();
  }
}
