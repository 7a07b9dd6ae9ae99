package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Event;
import regionsim.result.Result;

/** What a run does in each version, on scenarios that can be worked by hand. */
class VersionsTest {
  private static Result run(String version, String... overrides) {
    return Small.run(
        Stream.concat(Stream.of("hbase_version=" + version), Stream.of(overrides))
            .toArray(String[]::new));
  }

  /** A cell of 952 bytes takes 1,080 of heap before 1.4, and 1,024 from then on. */
  @ParameterizedTest
  @CsvSource({"1.2, 1080", "1.4, 1024", "2.6, 1024"})
  void aFlushHoldsAsManyCellsAsFitTheHeap(String version, double heap) {
    Event flush = Small.flushes(run(version, "duration=140s")).get(0);

    assertThat(flush.bytesIn())
        .isCloseTo(128 * Small.MB / heap * Small.DATA, within(5 * Small.DATA));
  }

  /** At 60 s the periodic flusher queues the region for far later. It is full at 128 s. */
  @ParameterizedTest
  @CsvSource({"2.4, false", "2.5, true", "1.7, true", "1.6, false"})
  void aFullMemStoreOvertakesADelayedFlushOnlyInLaterVersions(String version, boolean flushes) {
    Result result =
        run(
            version,
            "duration=140s",
            "hbase.regionserver.optionalcacheflushinterval=55s",
            "hbase.regionserver.periodicmemstoreflusher.rangeofdelayseconds=100d");

    assertThat(Small.times(result, Event.Kind.FLUSH))
        .isEqualTo(flushes ? List.of(128.0) : List.of());
  }

  /** Three files of 119MB are compacted at the lower bound, of which the last slice is free. */
  @ParameterizedTest
  @CsvSource({"2.0, 10", "2.2.3, 10", "2.2, 50"})
  void compactionsKeepToTheVersionsThrottle(String version, double megabytes) {
    Result result =
        run(
            version,
            "duration=450s",
            "hbase.regionserver.throughput.controller=null",
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy");
    Event compaction = Runs.events(result, Event.Kind.MINOR_COMPACTION).get(0);

    assertThat(compaction.duration()).isCloseTo(Math.floor(3 * 119 / megabytes), within(0.1));
  }

  /** With a rising key the file lies below the split, so a link leaves nothing to rewrite. */
  @ParameterizedTest
  @CsvSource({"2.3, 1", "2.4, 0"})
  void aSplitRewritesAOneSidedFileUnlessItCanLinkIt(String version, int compactions) {
    Result result =
        run(
            version,
            "tables.t.rowkey='{id|pad(16)}'",
            "actions=[{at: 10s, flush: t}, {at: 20s, split: t, key: '1'}]");

    assertThat(Runs.events(result, Event.Kind.SPLIT)).hasSize(1);
    assertThat(Runs.events(result, Event.Kind.MINOR_COMPACTION)).hasSize(compactions);
  }

  /** Family g has edits only in later WALs than the oldest. */
  @ParameterizedTest
  @CsvSource({"2.3, f g", "2.4, f"})
  void tooManyWalsFlushAllFamiliesInOlderVersions(String version, String families) {
    Result result =
        run(
            version,
            "duration=30s",
            "tables.t.families.g={}",
            "hbase.regionserver.hlog.blocksize=10MB",
            "hbase.regionserver.maxlogs=3",
            "workloads.late={put: t, rate: [{at: 12s, rate: 10/s}], cells: {g: {size: 100B}}}");

    assertThat(Small.flushes(result))
        .extracting(Event::family)
        .containsExactly(families.split(" ", -1));
  }
}
