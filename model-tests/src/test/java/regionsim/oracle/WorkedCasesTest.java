package regionsim.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static regionsim.oracle.Sketch.FOREVER;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import regionsim.oracle.Sketch.Change;
import regionsim.oracle.Sketch.Effect;
import regionsim.oracle.Sketch.Follower;
import regionsim.oracle.Sketch.Load;
import regionsim.oracle.Sketch.Question;
import regionsim.oracle.Sketch.Step;
import regionsim.oracle.Sketch.Traced;
import regionsim.oracle.Sketch.Verb;
import regionsim.scenario.Rate;
import regionsim.scenarios.ScenarioFile;

/**
 * Checks the oracle by arithmetic. Each load sends 10 requests a second with ids from 0. Flushes
 * come at 25 s and 50 s, the major at 104 s, and ids from 500 are on the second server.
 */
class WorkedCasesTest {
  private static final List<String> A = List.of("a");
  private static final String KEY = "{id|pad(4)}";
  private static final Change PUT = new Change(Verb.PUT, A, 1, 100);
  private static final Change DELETE = new Change(Verb.DELETE, A, 0, 0);
  private static final Question GET = new Question("r", Verb.GET, A, List.of(), FOREVER, 1);

  /** A cell's fixed part, its row, its family and its qualifier. */
  private static final int CELL = 20 + 4 + 1 + 2;

  private int versions = 1;
  private double ttl = FOREVER;
  private List<Follower> followers = List.of();
  private List<Traced> trace = List.of();

  @Test
  void equalBytesAreOneRowAndEachColumnKeepsItsVersions() {
    versions = 2;
    Oracle oracle =
        play(
            load(0, 10, KEY, new Change(Verb.PUT, A, 2, 100)),
            load(20, 30, "00{id|pad(2)}", new Change(Verb.PUT, A, 1, 50)),
            load(40, 50, KEY, new Change(Verb.INCREMENT, A, 1, 8)));
    assertThat(stored(oracle).rows()).isEqualTo(100);
    assertThat(stored(oracle).data()).isEqualTo(100 * (3 * CELL + 8 + 50 + 100));
  }

  @Test
  void aDeleteRemovesOnlyEarlierCells() {
    Oracle oracle = play(load(0, 30, KEY, PUT), load(40, 60, KEY, DELETE), load(70, 75, KEY, PUT));
    assertThat(stored(oracle).rows()).isEqualTo(300 - 200 + 50);
  }

  @Test
  void cellsExpireByTheTimeOfTheMajor() {
    ttl = 24;
    assertThat(stored(play(load(0, 100, KEY, PUT))).rows()).isEqualTo(200);
  }

  @Test
  void aFollowerDeletesTheVeryRowsUntilTheLastFlush() {
    followers = List.of(new Follower("f", "w0", 31.95, 1, DELETE));
    assertThat(stored(play(load(0, 100, "{id|md5}", PUT))).rows()).isEqualTo(299);
  }

  @Test
  void risingKeysLoadOneServerAtATime() {
    Oracle oracle = play(load(0, 100, KEY, PUT));
    assertThat(oracle.writes("rs1")).startsWith(50, 50).endsWith(0, 0);
    assertThat(oracle.writes("rs2")).startsWith(0, 0).endsWith(50, 50);
  }

  @Test
  void keyRangesRuleOutFilesAndAMarkerIsInItsFile() {
    Oracle once = play(load(0, 50, KEY, PUT), load(60, 100, KEY, GET));
    assertThat(answers(once, "r")).isEqualTo(new Oracle.Answers(1, 1, 1, 400));
    Oracle deleted =
        play(load(0, 20, KEY, PUT), load(30, 50, KEY, DELETE), load(60, 100, KEY, GET));
    assertThat(answers(deleted, "r")).isEqualTo(new Oracle.Answers(0, 2, 1, 400));
  }

  @Test
  void aBloomFilterRulesOutNearlyAllOtherFiles() {
    Oracle oracle = play(load(0, 50, "a{id|md5}", PUT), load(60, 100, KEY, GET));
    assertThat(answers(oracle, "r").files()).isCloseTo(1.01, within(0.001));
  }

  @Test
  void aScanStopsAtItsLimitAndSkipsFilesBeforeItsTimeRange() {
    Question recent = new Question("recent", Verb.SCAN, A, List.of(), 20.05, FOREVER);
    Question few = new Question("few", Verb.SCAN, A, List.of(), FOREVER, 7);
    Oracle oracle =
        play(load(0, 50, KEY, PUT), load(60, 60.1, KEY, recent), load(70, 71, KEY, few));
    assertThat(answers(oracle, "recent")).isEqualTo(new Oracle.Answers(100, 1, 1, 1));
    assertThat(answers(oracle, "few")).isEqualTo(new Oracle.Answers(7, 2, 1, 10));
  }

  @Test
  void aTraceSharesItsRowsWithATemplate() {
    trace =
        List.of(
            new Traced(30, Verb.DELETE, "0003", 0),
            new Traced(31, Verb.PUT, "0004", 7),
            new Traced(32, Verb.GET, "0003", 0),
            new Traced(33, Verb.GET, "0005", 0));
    Oracle oracle = play(load(0, 1, KEY, PUT));
    assertThat(stored(oracle).data()).isEqualTo(9 * CELL + 8 * 100 + 7);
    assertThat(answers(oracle, "traced-get")).isEqualTo(new Oracle.Answers(0.5, 1, 1, 2));
  }

  private static Load load(int from, double to, String rowkey, Effect effect) {
    return new Load(
        "w" + from,
        List.of(new Rate.Point(from, 10), new Rate.Point(to, 0)),
        List.of(new Step(1, rowkey, Map.of(), effect)));
  }

  private Oracle play(Load... loads) {
    Sketch sketch =
        new Sketch(
            100,
            2,
            KEY,
            "['0500']",
            List.of(new Sketch.Family("a", versions, ttl, true)),
            Map.of("id", FieldDraw.sequence(0)),
            List.of(loads),
            followers,
            trace,
            List.of(25.0, 50.0),
            "");
    return new Oracle(sketch, Map.of("", "rs1", "0500", "rs2"), 1);
  }

  private static Oracle.Stored stored(Oracle oracle) {
    String yaml =
        "{duration: 1s, tables: {t: {families: {a: {}}}}, workloads: {w: {put: t, rate: 1/s}}}";
    return oracle.stored(
        new ScenarioFile(Path.of("t.yaml"), yaml).read(List.of()).scenario().table("t"));
  }

  private static Oracle.Answers answers(Oracle oracle, String read) {
    return Objects.requireNonNull(oracle.answers().get(read));
  }
}
