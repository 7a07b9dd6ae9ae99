package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Small.DATA;
import static regionsim.model.Small.flushes;
import static regionsim.model.Small.run;
import static regionsim.model.Small.times;

import org.junit.jupiter.api.Test;
import regionsim.result.Event;
import regionsim.result.Result;

class FlushTest {
  private static final String NO_SPLITS =
      "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy";

  @Test
  void aRegionFlushesOnItsHeapSizeAndWritesItsDataSize() {
    Result result = run("hbase.hregion.memstore.flush.size=16MB", NO_SPLITS);
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(16.0, 32.0, 48.0);
    assertThat(flushes(result).get(0).bytesIn()).isCloseTo(16 * 1024 * DATA, within(DATA));
    assertThat(flushes(result)).extracting(Event::cause).containsOnly("size");
  }

  @Test
  void aChangeOfRateMovesTheFlush() {
    Result result =
        run(
            "hbase.hregion.memstore.flush.size=40MB",
            "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 10s, rate: 0/s}, {at: 20s, rate: 3072/s}, {at: 35s, rate: 0/s}]");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(30.0);
  }

  @Test
  void twoWorkloadsFillOneMemStore() {
    Result result =
        run(
            "duration=30s",
            "hbase.hregion.memstore.flush.size=40MB",
            "workloads.x={put: t, rate: [{at: 10s, rate: 2048/s}], cells: {f: {size: 913}}}");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(20.0);
  }

  @Test
  void theLowMarkFlushesTheLargestRegion() {
    // 0.95 of 20MB is reached at 19 s, when the upper region holds three quarters of it.
    Result result =
        run(
            "duration=20s",
            "cluster.heap=1000MB",
            "hbase.regionserver.global.memstore.size=0.02",
            "tables.t.splits=['4']");
    assertThat(flushes(result))
        .singleElement()
        .satisfies(
            flush -> {
              assertThat(flush.time()).isCloseTo(19, within(0.01));
              assertThat(flush.cause()).isEqualTo("global");
              assertThat(flush.region()).hasToString("4");
            });
  }

  @Test
  void oldEditsAreFlushedAtTheChoresNextTickPlusADelay() {
    Result result = run("duration=2h", "workloads.w.rate=5/s");
    assertThat(flushes(result))
        .singleElement()
        .satisfies(
            flush -> {
              assertThat(flush.cause()).isEqualTo("periodic");
              assertThat(flush.time()).isBetween(3610.0, 3910.0);
            });
  }

  @Test
  void aSeldomWrittenRegionAgesFromItsFirstEdit() {
    Result result = run("duration=2h", "workloads.w.rate=2/h");
    assertThat(flushes(result))
        .singleElement()
        .satisfies(flush -> assertThat(flush.time()).isBetween(5400.0, 5710.0));
  }

  @Test
  void tooManyChangesFlushAtTheNextTick() {
    // The count starts with the first flush, at 5.15 s, and reaches 20,480 twenty seconds later.
    Result result =
        run(
            "duration=40s",
            "hbase.regionserver.flush.per.changes=20480",
            "hbase.regionserver.periodicmemstoreflusher.rangeofdelayseconds=1",
            "actions=[{at: 5s, flush: t}]");
    assertThat(flushes(result)).extracting(Event::cause).containsExactly("manual", "periodic");
    assertThat(flushes(result).get(1).time()).isBetween(30.0, 31.0);
  }

  @Test
  void tooManyWalsFlushTheRegionsThatPinTheOldest() {
    // An entry is 1,007 bytes, so the fourth 4MB file is full after 16.3 s.
    Result result =
        run(
            "duration=20s",
            "hbase.regionserver.hlog.blocksize=8MB",
            "hbase.regionserver.maxlogs=3",
            "tables.t.splits=['8']");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(16.3, 16.3);
    assertThat(flushes(result)).extracting(Event::cause).containsOnly("wal");
  }

  @Test
  void aRegionThatWentColdPinsOnlyTheFilesWithItsEdits() {
    Result result =
        run(
            NO_SPLITS,
            "hbase.hregion.memstore.flush.size=4MB",
            "hbase.regionserver.hlog.blocksize=8MB",
            "hbase.regionserver.maxlogs=4",
            "tables.cold={rowkey: '{id}', families: {f: {}}}",
            "workloads.x={put: cold, rate: [{at: 0s, rate: 50/s}, {at: 2s, rate: 0/s}], cells: {f: {size: 10}}}");
    assertThat(flushes(result)).extracting(Event::cause).containsOnly("size");
  }

  @Test
  void aSmallFamilyIsLeftOutOfALargeOnesFlush() {
    Result result =
        run(
            "hbase.hregion.memstore.flush.size=40MB",
            "tables.t.families.g={}",
            "workloads.w.cells.g={size: 1}");
    assertThat(flushes(result)).extracting(Event::family).containsExactly("f");
  }

  @Test
  void overwritesFillTheMemStoreAndLeaveTheFile() {
    Result result =
        run(
            "duration=20s",
            "hbase.hregion.memstore.flush.size=16MB",
            "tables.t.rowkey='{random(100)|pad(16)}'",
            "tables.t.families.f.versions=3");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(16.0);
    assertThat(flushes(result).get(0).bytesOut()).isCloseTo(300 * DATA + 5000, withinPercentage(1));
  }

  @Test
  void compressionShrinksTheFileAndNotTheMemStore() {
    Result result =
        run(
            "duration=20s",
            "hbase.hregion.memstore.flush.size=16MB",
            "tables.t.families.f.compression_ratio=0.25");
    assertThat(times(result, Event.Kind.FLUSH)).containsExactly(16.0);
    assertThat(flushes(result).get(0).bytesOut())
        .isCloseTo(0.25 * 16 * 1024 * DATA, withinPercentage(2));
  }
}
