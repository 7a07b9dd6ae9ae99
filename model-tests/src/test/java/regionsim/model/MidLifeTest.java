package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.fault;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;
import regionsim.result.Timeline;

/** A cluster with existing data starts at rest, and the day on which its disks fill is right. */
class MidLifeTest {
  private static final double DAY = 86_400;
  private static final double GB = 1L << 30;
  private static final String HASHED =
      """
      duration: 3h
      cluster: {servers: 4, heap: 16GB}
      fields: {id: {sequence: 1}}
      tables:
        t:
          rowkey: '{id|md5}'
          splits: {algorithm: HexStringSplit, regions: 200}
          existing: {size: 1TB, age: 200d}
          families: {f: {}, g: {}}
      workloads:
        w: {put: t, rate: 1000/s, cells: {f: {size: 1KB}}}
      """;

  /** -Dages=N tries the first N seeds, and -Dpolicy=FIFO another policy. */
  static LongStream seeds() {
    return LongStream.range(1, 1 + Long.getLong("ages", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aDayFromAnAgeAndTheProjectedDateAgreeWithALongRun(long seed) {
    String yaml =
        AgingScenario.of(
            seed, AgingScenario.Policy.valueOf(System.getProperty("policy", "SIZE_TIERED")));
    Result whole = Runs.run(yaml, "duration=29d");
    // Date-tiered windows follow the calendar.
    Result day = Runs.run(yaml, "tables.t.existing={age: 28d}", "start=2027-02-01");
    assertThat(day.summary().storeBytes())
        .as(yaml)
        .isCloseTo(whole.summary().storeBytes(), withinPercentage(10));
    assertThat(day.regions().size()).isCloseTo(whole.regions().size(), withinPercentage(10));
    assertThat(day.summary().storeFiles())
        .isCloseTo(whole.summary().storeFiles(), withinPercentage(10));
    assertThat(compacted(day, 0))
        .as(yaml)
        .isCloseTo(compacted(whole, 28 * DAY), withinPercentage(10));

    // Disks that fill while the table still grows, as a TTL may end that.
    double capacity = 0.7 * whole.upkeep().disk().peak();
    assertThat(projected(Runs.run(yaml, capacityOf(capacity))))
        .as(yaml)
        .isCloseTo(daysUntil(capacity, whole), withinPercentage(10));
  }

  @ParameterizedTest
  @CsvSource({
    "hbase.hstore.engine.class=DateTieredStoreEngine, 400d, 0.7",
    "hbase.hstore.engine.class=DateTieredStoreEngine, 9d, 0.9",
    "hbase.hstore.defaultengine.compactionpolicy.class=FIFOCompactionPolicy, 9d, 0.7",
    "hbase.hstore.defaultengine.compactionpolicy.class=FIFOCompactionPolicy, 9d, 0.9"
  })
  void theDateCountsTheRoomThatAllStoresNeedAtOnce(String policy, String ttl, double ofPeak) {
    String yaml =
        """
        duration: 1d
        window: 1h
        cluster: {servers: 4, heap: 16GB}
        hbase: {hbase.hregion.max.filesize: 2GB, hbase.hstore.blockingStoreFiles: 1000, %s}
        fields: {id: {sequence: 1}}
        tables:
          t: {rowkey: '{id|md5}', splits: {algorithm: HexStringSplit, regions: 24}, families: {f: {ttl: %s}}}
        workloads: {w: {put: t, rate: 400/s, cells: {f: {size: 500B}}}}
        """
            .formatted(policy.replace("=", ": "), ttl);
    double peak = Runs.run(yaml, "duration=20d").upkeep().disk().peak();
    String capacity = capacityOf(ofPeak * peak);
    double full = Runs.run(yaml, "duration=20d", capacity).upkeep().disk().fullAt().orElseThrow();

    assertThat(projected(Runs.run(yaml, capacity))).isCloseTo(full / DAY, withinPercentage(10));
  }

  /** Cases that formulas for the size got over 15% wrong. */
  @ParameterizedTest
  @CsvSource({"SIZE_TIERED, 9, 0.5", "FIFO, 14, 0.9", "DATE_TIERED, 3, 0.7"})
  void theDateFollowsTheWavesOfEachPolicy(AgingScenario.Policy policy, long seed, double ofPeak) {
    String yaml = AgingScenario.of(seed, policy);
    Result whole = Runs.run(yaml, "duration=29d");
    double capacity = ofPeak * whole.upkeep().disk().peak();
    assertThat(projected(Runs.run(yaml, capacityOf(capacity))))
        .isCloseTo(daysUntil(capacity, whole), withinPercentage(10));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2TB", "2.4TB", "2.7TB"})
  void regionsNearTheirThresholdDoNotSplitAtOnce(String size) {
    Result result = fault("existing-splits-at-once", "tables.t.existing.size=" + size);
    assertThat(result.summary().splits().count()).isLessThan(2);
    // Only the newest files are rewritten, as they are under the minimum size of 128MB.
    assertThat(Runs.events(result, Event.Kind.MINOR_COMPACTION).stream())
        .filteredOn(event -> event.bytesIn() > GB)
        .hasSizeLessThan(3);
  }

  @Test
  void listedRegionsWithinTheJitterHaveDrawnAThresholdAboveTheirSize() {
    List<String> regions =
        IntStream.range(0, 10)
            .mapToObj(i -> "{start: '" + (i == 0 ? "" : i) + "', size: 10.6GB}")
            .toList();
    Result result =
        Runs.run(
            HASHED,
            "workloads.w.rate=1/s",
            "tables.t.splits=null",
            "tables.t.existing={regions: " + regions + "}");
    assertThat(result.summary().flushes().count()).isGreaterThan(20);
    assertThat(result.summary().splits().count()).isZero();
  }

  @Test
  void aRunningClustersFlushesAreNotInStep() {
    assertThat(flushesByQuarterHour(fault("running-cluster", "duration=6h", "warm_up=null")))
        .allSatisfy(count -> assertThat(count).isBetween(75L, 120L));
  }

  @ParameterizedTest
  @CsvSource({
    "workloads.w.rate=1000/s, PERIODIC",
    "workloads.w.rate=20000/s, SIZE",
    "cluster.heap=1GB, GLOBAL",
    "hbase.regionserver.maxlogs=2, WAL"
  })
  void flushesComeAtTheirLastingPaceFromTheStartWhateverTheirCause(String change, String cause) {
    Result result = Runs.run(HASHED, change);
    List<Long> counts = flushesByQuarterHour(result);
    double lasting = (double) counts.subList(4, 12).stream().mapToLong(count -> count).sum() / 8;
    assertThat(Runs.events(result, Event.Kind.FLUSH).get(0).cause()).isEqualToIgnoringCase(cause);
    assertThat((double) counts.get(0) + counts.get(1)).isCloseTo(2 * lasting, withinPercentage(25));
    assertThat(result.summary().stalls().count()).isZero();
  }

  @Test
  void theEditsThatAreUnflushedAtTheStartAreNeitherLostNorDoubled() {
    String[] changes = {"actions=[{at: 60s, crash: rs2}, {at: 10m, split: t}]", "duration=1s"};
    double atStart = putsBeyondThoseDone(Runs.run(HASHED, changes));
    // Half of the 62.5 minutes between periodic flushes.
    assertThat(atStart).isCloseTo(1000 * 3750 / 2.0, withinPercentage(5));
    assertThat(putsBeyondThoseDone(Runs.run(HASHED, changes[0]))).isCloseTo(atStart, within(400.0));
  }

  @Test
  void theOrderOfWritersDoesNotChangeTheExistingData() {
    String other = "  v: {put: t, rowkey: 'z{id|md5}', rate: 3000/s, cells: {g: {size: 1KB}}}\n";
    for (String yaml : List.of(HASHED + other, HASHED.replace("  w: {put", other + "  w: {put"))) {
      assertThat(
              Runs.run(yaml, "duration=1s", "tables.t.existing.size=100GB").regions().stream()
                  .filter(region -> region.range().start().toString().compareTo("f") < 0)
                  .mapToDouble(FinalRegion::bytes)
                  .sum())
          .isCloseTo(100 * GB / 4 * 15 / 16, withinPercentage(3));
    }
  }

  @Test
  void growthStepsAndTotalsCountFromTheAge() {
    Result result =
        Runs.run(
            HASHED,
            "duration=100s",
            "tables.t.existing={age: 14d}",
            "workloads.w.rate=[{at: 0s, rate: 50/s}, {at: 7d, rate: 10/s}]",
            "workloads.w.growth=100%/week",
            "workloads.done={put: t, rows: 1000, cells: {f: {size: 1KB}}}");
    assertThat(result.summary().puts().offered()).isCloseTo(100 * 40, withinPercentage(1));
    double rows = (50 + 10 * 2) * 7 * DAY / Math.log(2);
    assertThat(result.summary().storeBytes()).isCloseTo(rows * 1090, withinPercentage(2));
  }

  @Test
  void aGrowingFieldHasItsStatedCountAtAgeZero() {
    Result result =
        Runs.run(
            HASHED,
            "duration=60s",
            "actions=[{at: 0s, major_compact: t}]",
            "tables.t.splits=null",
            "tables.t.existing={age: 100d}",
            "workloads.w.rate=0.1/s",
            "fields.id={uniform: 1000, grows: 5%/week}");
    assertThat(result.summary().storeBytes())
        .isCloseTo(1000 * Math.pow(1.05, 100 / 7.0) * 1090, withinPercentage(3));
  }

  @Test
  void absurdGrowthOverTheAgeIsRefused() {
    assertThatThrownBy(
            () -> Runs.run(HASHED, "tables.t.existing={age: 50y}", "workloads.w.growth=5%/day"))
        .hasMessageContaining("lower the age or the growth");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "fill-date-by-hour; duration=1d; 315",
        "fill-date-by-hour; workloads.w.rate={daily: {'21:00': 500/s, '09:00': 5500/s}}; 315",
        "fill-date-by-hour; workloads.w={put: t, rate: 1000/s, growth: 4%/month, cells: {cf: {size: 1KB}}}; 620",
        "fill-date-weekend; duration=7d; 64",
        "fill-date-weekend; duration=1h; 64",
        "fill-date-deletes; duration=1d; 91"
      })
  void theDateFollowsTheWholeLoad(String file, String change, double days) {
    assertThat(projected(fault(file, change))).isCloseTo(days, withinPercentage(5));
  }

  @Test
  void aTableThatLevelsOffNeverFillsUnlessItsLoadGrows() {
    String ttl = "tables.t.families.cf.ttl=14d";
    assertThat(fault("fill-date-weekend", "duration=1h", ttl).upkeep().disk().projectedFullAt())
        .isEmpty();
    assertThat(
            projected(
                fault("fill-date-weekend", "duration=1h", ttl, "workloads.w.growth=100%/year")))
        .isBetween(600.0, 800.0);
  }

  @Test
  void theDateFollowsSettingsThatTheRunHasChanged() {
    // Only major compactions free the expired regions that a rising key leaves behind.
    String yaml =
        """
        duration: 1h
        fields: {id: {sequence: 1}}
        tables: {t: {rowkey: '{id|pad(12)}', families: {f: {ttl: 7d}}}}
        workloads: {w: {put: t, rate: 1000/s, cells: {f: {size: 1KB}}}}
        """;
    Result without = Runs.run(yaml, "hbase={hbase.hregion.majorcompaction: 0}");
    Result changed = Runs.run(yaml, "actions=[{at: 1m, set: {hbase.hregion.majorcompaction: 0}}]");

    assertThat(Runs.run(yaml).upkeep().disk().projectedFullAt()).isEmpty();
    assertThat(projected(changed)).isCloseTo(projected(without), withinPercentage(1));
  }

  private static String capacityOf(double fourServers) {
    return "cluster.hardware.capacity=" + (long) (fourServers / 4) + "B";
  }

  private static double daysUntil(double capacity, Result whole) {
    List<Timeline.Row> rows = whole.timeline().rows();
    long fit = rows.stream().takeWhile(row -> row.sizes().diskSpace() < capacity).count();
    return (double) fit * whole.timeline().step() / DAY;
  }

  private static double projected(Result result) {
    return result.upkeep().disk().projectedFullAt().orElseThrow() / DAY;
  }

  private static double compacted(Result result, double from) {
    return result.events().stream()
        .filter(event -> event.time() >= from)
        .filter(
            event ->
                event.kind() == Event.Kind.MINOR_COMPACTION
                    || event.kind() == Event.Kind.MAJOR_COMPACTION)
        .mapToDouble(Event::bytesOut)
        .sum();
  }

  private static List<Long> flushesByQuarterHour(Result result) {
    List<Event> flushes = Runs.events(result, Event.Kind.FLUSH);
    return IntStream.range(0, (int) (result.scenario().duration() / 900))
        .mapToObj(i -> flushes.stream().filter(event -> (int) (event.time() / 900) == i).count())
        .toList();
  }

  /** The puts that were flushed or are in a MemStore, less those of the run. */
  private static double putsBeyondThoseDone(Result result) {
    double data = 20 + 32 + 1 + 2 + 1024;
    double heap = 1080 + 72;
    List<Timeline.Row> rows = result.timeline().rows();
    return Runs.events(result, Event.Kind.FLUSH).stream().mapToDouble(Event::bytesIn).sum() / data
        + rows.get(rows.size() - 1).sizes().memStore() / heap
        - result.summary().puts().done();
  }
}
