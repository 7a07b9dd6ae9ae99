package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Small.DATA;
import static regionsim.model.Small.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.FinalRegion;
import regionsim.result.HeatMap;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Timeline;

class WriteKindsTest {
  private static final String FLUSH_AND_MAJOR =
      "actions=[{at: 50s, flush: t}, {at: 55s, major_compact: t}]";
  private static final String UNTIL_40S =
      "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 40s, rate: 0/s}]";

  @Test
  void aMajorKeepsTheLiveRowsOfAFileThatFollowsAnExpiredOne() {
    Result result =
        Runs.run(
            """
            duration: 1100s
            hbase: {hbase.store.delete.expired.storefile: false}
            tables:
              t: {rowkey: '{id|md5}', families: {cf: {ttl: 200s}}}
            fields:
              id: {sequence: 1}
            workloads:
              w: {put: t, rate: 100/s, cells: {cf: {size: 20B}}}
            actions:
              - {at: 400s, flush: t}
              - {at: 1000s, flush: t}
              - {at: 1050s, major_compact: t}
            """);
    assertThat(result.regions().get(0).rows()).isBetween(14_800.0, 15_200.0);
  }

  @Test
  void deletesThatFollowTheSequenceRemoveItsRowsAndThenTheirMarkers() {
    String deletes =
        "workloads.d={delete: t, rate: [{at: 10s, rate: 1024/s}, {at: 40s, rate: 0/s}]}";
    Result result = run(UNTIL_40S, deletes, FLUSH_AND_MAJOR);
    double rows = 10 * 1024 * (DATA + 3);
    double markers = 30 * 1024 * (37 + 3);
    assertThat(Small.flushes(result).get(0).bytesOut())
        .isCloseTo(rows + markers, withinPercentage(2));
    assertThat(result.summary().storeBytes()).isCloseTo(rows, withinPercentage(1));
    assertThat(result.operations()).extracting(Operation::name).containsExactly("put", "delete");
    assertThat(result.summary().puts().done()).isCloseTo(70 * 1024, within(0.1));
  }

  @Test
  void aRowOfARandomKeyLivesIfItsLastWriteWasAPut() {
    String deletes =
        "workloads.d={delete: t, rate: [{at: 0s, rate: 3072/s}, {at: 40s, rate: 0/s}]}";
    Result result =
        run(UNTIL_40S, deletes, FLUSH_AND_MAJOR, "tables.t.rowkey='{random(8000)|pad(16)}'");
    assertThat(result.summary().storeBytes()).isCloseTo(2000 * DATA, withinPercentage(2));
  }

  @Test
  void anIncrementReadsBeforeItWrites() {
    String[] cold = {
      "cluster.hardware.iops=100",
      "cluster.hardware.drives=500",
      "cluster.hardware.seeks_per_miss=1",
      "cluster.page_cache=0",
      "hfile.block.cache.size=0",
      "actions=[{at: 10s, flush: t}]",
      "tables.t.rowkey='{random(500)|pad(16)}'",
      "workloads.w=null",
      "workloads.c={increment: t, rate: 500/s}"
    };
    List<Timeline.Row> rows = run(cold).timeline().rows();
    assertThat(rows.get(5).latency().p50()).isCloseTo(0.001, withinPercentage(5));
    // With no cache, a bloom block and a data block each take a seek.
    assertThat(rows.get(55).latency().p50()).isCloseTo(0.021, withinPercentage(15));
  }

  @Test
  void aBatchSharesOneRoundTrip() {
    String[] oneThread = {
      "workloads.w.threads=1",
      "workloads.w.rate=50000/s",
      "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
      "workloads.w.batch=1"
    };
    double single = run(oneThread).summary().puts().done();
    oneThread[3] = "workloads.w.batch=20";
    assertThat(run(oneThread).summary().puts().done()).isCloseTo(20 * single, withinPercentage(2));
  }

  @Test
  void oneStalledRegionStopsABufferedMutatorForAllRegions() {
    Result result =
        run(
            "workloads.w.write_buffer=2MB",
            "tables.t.splits=['f']",
            "hbase.hregion.memstore.flush.size=2MB",
            "hbase.hstore.blockingStoreFiles=2",
            "hbase.regionserver.compaction.enabled=false",
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy");
    // The hot region refuses after 14,336 puts; the buffer that meets it holds 1,647 more.
    assertThat(result.regions().get(1).puts())
        .isCloseTo(14_336 / 15.0 + 1647 / 16.0, withinPercentage(2));
  }

  @Test
  void anIndexWriteStallsWithTheMainTablesCallers() {
    Result result =
        run(
            "workloads.w.threads=2",
            "tables.i={rowkey: '{id|pad(9)}', families: {f: {}}}",
            "workloads.w.also=[{put: i, cells: {f: {size: 1}}}]",
            "hbase.hregion.memstore.flush.size=2MB",
            "hbase.hstore.blockingStoreFiles=2",
            "hbase.regionserver.compaction.enabled=false",
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy");
    assertThat(result.regions())
        .extracting(FinalRegion::puts)
        .allSatisfy(puts -> assertThat(puts).isCloseTo(14_336, within(5.0)));
  }

  @Test
  void aRisingKeyHasOneHotServerAtATimeWhateverItsTotals() {
    Result result =
        run(
            "cluster.servers=3",
            "tables.t.rowkey='{id|pad(16)}'",
            "tables.t.splits=['0000000000020480', '0000000000040960']");
    assertThat(result.summary().hottestServerShare()).isCloseTo(1 / 3.0, within(0.01));
    assertThat(result.spread().hottestServerAtATime()).isCloseTo(1, within(0.01));
    List<HeatMap.Cell> middle = result.spread().heatMaps().get(0).columns().get(60);
    assertThat(middle).extracting(cell -> Math.round(cell.rate())).containsExactly(0L, 1024L, 0L);
  }
}
