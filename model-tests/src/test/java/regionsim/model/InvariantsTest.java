package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.keys.KeyRange;
import regionsim.keys.RowKey;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.Timeline;
import regionsim.scenario.LimitExceededException;
import regionsim.scenario.TableSpec;
import regionsim.scenarios.tree.BadInputException;
import regionsim.settings.HBaseVersion;
import regionsim.sizes.HFileFormat;

/** What must hold in any run. -Dscenarios=N tries more seeds, and -Dfirst=N starts from another. */
class InvariantsTest {
  private static final double DATA = 20 + 24 + 1 + 2 + RandomScenario.VALUE;
  private static final double HEAP = 1048 + 72;

  static LongStream seeds() {
    long first = Long.getLong("first", 0);
    return LongStream.range(first, first + Long.getLong("scenarios", 100));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void holdInARandomScenario(long seed) {
    String yaml = RandomScenario.of(seed);
    Result result = Runs.run(yaml);
    try {
      regionsTileTheKeySpace(result);
      requestsAreConserved(result);
      bytesAreConserved(result, yaml.contains("DateTiered"));
      everyStallAndLongWaitHasACause(result);
      figuresAreInRange(result);
    } catch (AssertionError e) {
      throw new AssertionError(e.getMessage() + "\nin\n" + yaml, e);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void holdWithExtremeValuesOrTheRunIsRefused(long seed) {
    String yaml = RandomScenario.of(seed);
    List<String> changes = Extremes.of(seed);
    try {
      Result result = Runs.run(yaml, changes.toArray(String[]::new));
      assertThat(Figures.faultsIn(result)).isEmpty();
      if (result.scenario().warmUp() == 0) {
        regionsTileTheKeySpace(result);
        requestsAreConserved(result);
      }
    } catch (BadInputException | LimitExceededException refused) {
      assertThat(refused).hasMessageMatching("(?s).{30,}");
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError(e.getMessage() + "\nwith " + changes + "\nin\n" + yaml, e);
    }
  }

  /** Some of its threads are held while the rest can only just keep up. */
  @Test
  void holdWhereCallersCatchUpAsSoonAsTheyFallBehind() {
    holdInARandomScenario(20_616);
  }

  @Test
  void holdWhereParallelScansMeetAClosedRegionOnAnOverloadedServer() {
    holdInARandomScenario(21_119);
  }

  /** Each version takes a scenario for every 100 of the others. */
  @ParameterizedTest
  @EnumSource(HBaseVersion.class)
  void holdInEachVersion(HBaseVersion version) {
    long first = 1000L * Arrays.asList(HBaseVersion.values()).indexOf(version);
    for (long seed = first; seed < first + Long.getLong("scenarios", 100) / 100; seed++) {
      String yaml = RandomScenario.of(seed);
      // 1.2 refuses these two policies.
      if (version != HBaseVersion.V1_2 || !yaml.matches("(?s).*(DateTiered|Busy).*")) {
        Result result = Runs.run(yaml, "hbase_version=" + version);
        regionsTileTheKeySpace(result);
        requestsAreConserved(result);
        everyStallAndLongWaitHasACause(result);
        figuresAreInRange(result);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5})
  void oneSeedGivesOneResult(long seed) {
    Result first = Runs.run(RandomScenario.of(seed));
    Result second = Runs.run(RandomScenario.of(seed));
    assertThat(second.summary()).isEqualTo(first.summary());
    assertThat(second.timeline()).isEqualTo(first.timeline());
    assertThat(second.events()).isEqualTo(first.events());
  }

  private static void regionsTileTheKeySpace(Result result) {
    int created = 0;
    for (TableSpec table : result.scenario().tables()) {
      List<KeyRange> ranges =
          result.regions().stream()
              .filter(region -> region.table().equals(table.name()))
              .map(FinalRegion::range)
              .toList();
      RowKey next = RowKey.EMPTY;
      for (KeyRange range : ranges) {
        assertThat(range.start()).isEqualTo(next);
        assertThat(range.end().isEmpty() || range.start().compareTo(range.end()) < 0).isTrue();
        next = range.end();
      }
      assertThat(next).isEqualTo(RowKey.EMPTY);
      created += table.splits().size() + 1;
    }
    // Existing data has split before the start.
    if (result.scenario().table("t0").existing().isEmpty()) {
      assertThat((long) result.regions().size())
          .isEqualTo(created + result.summary().splits().count() - result.upkeep().merges());
    }
  }

  private static void requestsAreConserved(Result result) {
    Summary.Counts puts = result.summary().puts();
    for (Operation operation : result.operations()) {
      Summary.Counts each = operation.requests();
      assertThat(each.done() + each.failed() + each.waiting())
          .as(operation.name())
          .isCloseTo(each.offered(), within(0.5 + 1e-6 * each.offered()));
    }
    assertThat(result.timeline().rows().stream().mapToDouble(row -> row.load().done()).sum())
        .isCloseTo(puts.done(), within(0.5 + 1e-12 * puts.done()));
  }

  /**
   * Each put that was done has been flushed or is in a MemStore, but for part of one at a close.
   */
  private static void bytesAreConserved(Result result, boolean dateTiered) {
    Summary summary = result.summary();
    List<Timeline.Row> rows = result.timeline().rows();
    double flushed =
        Runs.events(result, Event.Kind.FLUSH).stream().mapToDouble(Event::bytesIn).sum() / DATA;
    double inMemory = rows.get(rows.size() - 1).sizes().memStore() / HEAP;
    double closes = summary.splits().count() + summary.moves() + 2 * result.upkeep().merges();
    assertThat(flushed + inMemory)
        .as("puts stored")
        .isCloseTo(summary.puts().done(), within(1 + closes + 1e-6 * summary.puts().done()));
    assertThat(result.regions().stream().mapToDouble(FinalRegion::bytes).sum())
        .isCloseTo(summary.storeBytes(), within(1.0));
    // Each window's file has metadata of its own, and windows widen, so there are few.
    double moreFiles = dateTiered ? 30 * HFileFormat.METADATA : 0;
    assertThat(Runs.events(result, Event.Kind.MINOR_COMPACTION))
        .allSatisfy(
            event ->
                assertThat(event.bytesOut())
                    .as("output of " + event)
                    .isLessThan(event.bytesIn() * 1.01 + moreFiles));
  }

  private static void everyStallAndLongWaitHasACause(Result result) {
    assertThat(Runs.events(result, Event.Kind.STALL))
        .hasSize((int) result.summary().stalls().count())
        .allSatisfy(
            stall ->
                assertThat(stall.cause())
                    .isEqualTo(stall.table().isEmpty() ? "global" : "memstore"));
    for (Timeline.Row row : result.timeline().rows()) {
      if (row.latency().p50() > 1 && row.load().done() > 10 || row.load().failed() > 10) {
        assertThat(row.latency().spike()).as("cause of " + row).isNotNull();
      }
    }
  }

  private static void figuresAreInRange(Result result) {
    Summary summary = result.summary();
    double duration = result.scenario().duration();
    assertThat(summary.stalls().seconds()).isBetween(0.0, duration);
    assertThat(summary.puts().slow()).isBetween(0.0, summary.puts().offered() + 1);
    if (summary.puts().done() > 0) {
      Summary.Latency latency = summary.putLatency();
      // A backlog that a closing region takes along can be dated one pause too early.
      assertThat(
              List.of(
                  0.0, latency.p50(), latency.p99(), latency.p999(), latency.max(), duration + 20))
          .isSorted();
    }
    for (Timeline.Row row : result.timeline().rows()) {
      // Replayed edits do not wait for room.
      double highest = result.timeline().globalHigh() * (1.0001 + result.upkeep().crashes().size());
      assertThat(row.peaks().serverMemStore()).isBetween(0.0, highest);
      assertThat(row.sizes().diskSpace()).isGreaterThanOrEqualTo(0.999 * row.sizes().storeBytes());
      assertThat(row.load().done()).isNotNegative();
    }
    assertThat(result.events())
        .allSatisfy(
            event -> assertThat(event.duration()).isBetween(0.0, duration - event.time() + 1e-6));
  }
}
