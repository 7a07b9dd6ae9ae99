package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.Simulation;
import regionsim.reports.compare.ComparisonText;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.ReadWork.Access;
import regionsim.scenarios.ScenarioFile;
import regionsim.studies.compare.Design;
import regionsim.studies.compare.DesignComparison;
import regionsim.studies.compare.OperationId;
import regionsim.studies.compare.Tradeoff;
import regionsim.studies.findings.Reads;

/** Each scheme of the example shows its known strength and its known weakness. */
class RowkeySchemesTest {
  private static final ScenarioFile FILE =
      new ScenarioFile(Path.of("..", "scenarios", "examples", "rowkey-schemes.yaml"));
  private static final Design TIMESTAMP = run("timestamp");
  private static final Design SALT = run("random-salt");
  private static final Design HASH = run("hash-prefix");
  private static final Design REVERSED = run("reversed-id");

  @Test
  void aTimestampPutsEveryWriteOnOneServerAndTheOthersSpreadThem() {
    assertThat(TIMESTAMP.result().spread().hottestServerAtATime()).isGreaterThan(0.95);
    for (Design even : List.of(SALT, HASH, REVERSED)) {
      assertThat(even.result().spread().hottestServerAtATime()).isCloseTo(1.0 / 8, within(0.02));
      assertThat(even.result().summary().stalls().count()).isZero();
      assertThat(TIMESTAMP.result().summary().putLatency().p999())
          .isGreaterThan(10 * even.result().summary().putLatency().p999());
    }
  }

  @Test
  void aTimestampServesTheScanFromOneRange() {
    assertThat(work(TIMESTAMP, "latest").access()).isEqualTo(Access.RANGE_SCAN);
    assertThat(work(TIMESTAMP, "latest").fanOut()).isCloseTo(1, within(0.1));
    assertThat(Reads.amplification(work(TIMESTAMP, "latest"))).isCloseTo(1, within(0.1));
    assertThat(read(TIMESTAMP, "latest").latency().p50())
        .isLessThan(read(SALT, "latest").latency().p50());
  }

  @Test
  void aRandomSaltMakesEveryReadAskEveryBucket() {
    assertThat(work(SALT, "latest").access()).isEqualTo(Access.RANGE_SCAN);
    assertThat(work(SALT, "latest").fanOut()).isCloseTo(16, within(0.1));
    assertThat(work(SALT, "lookup").fanOut()).isCloseTo(16, within(0.1));
    assertThat(read(SALT, "lookup").latency().p50())
        .isGreaterThan(read(HASH, "lookup").latency().p50());
  }

  @Test
  void aHashOrAReversedIdServesTheGetAndScansTheWholeTable() {
    for (Design design : List.of(HASH, REVERSED)) {
      assertThat(work(design, "lookup").access()).isEqualTo(Access.GET);
      assertThat(work(design, "lookup").fanOut()).isCloseTo(1, within(0.01));
      assertThat(work(design, "latest").access()).isEqualTo(Access.FULL_SCAN);
      assertThat(read(design, "latest").latency().p50())
          .isGreaterThan(10 * read(SALT, "latest").latency().p50());
    }
  }

  @Test
  void theSaltWinsAtThePriceOfItsFanOut() {
    DesignComparison comparison =
        DesignComparison.of("schemes", List.of(TIMESTAMP, SALT, HASH, REVERSED));

    assertThat(new ComparisonText(comparison).headline()).isEqualTo("random-salt wins");
    assertThat(Tradeoff.of(comparison).get(0).items())
        .anyMatch(item -> ComparisonText.item(item).startsWith("lookup fan-out: 16, against 1"));
  }

  private static Design run(String variant) {
    return new Design(
        variant, Simulation.run(FILE.readVariant(variant, List.of()).scenario(), done -> {}, null));
  }

  private static Operation read(Design design, String name) {
    return design.operation(new OperationId(name, true)).orElseThrow();
  }

  private static ReadWork work(Design design, String name) {
    return read(design, name).work().orElseThrow();
  }
}
