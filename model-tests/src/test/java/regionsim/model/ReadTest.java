package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Cause;
import regionsim.result.Operation;
import regionsim.result.ReadWork;
import regionsim.result.Result;

class ReadTest {
  /** A thousand rows a second from a thousand users, flushed every ten seconds or so. */
  private static final String YAML =
      """
      duration: 10m
      cluster: {servers: 1, heap: 8GB}
      hbase:
        hbase.hregion.memstore.flush.size: 10MB
        hbase.regionserver.region.split.policy: DisabledRegionSplitPolicy
      tables:
        t: {rowkey: "{id|md5}", families: {f: {}}}
      fields: {id: {sequence: 1}, user: {uniform: 1000}, hot: {zipf: 1000000}, any: {uniform: 1000000}}
      workloads:
        w: {put: t, rate: 1000/s, cells: {f: {size: 900}}}
      """;

  private static Result run(String read, String... overrides) {
    return Runs.run(YAML + "  r: {" + read + "}\n", overrides);
  }

  private static Operation read(Result result) {
    return result.operations().get(result.operations().size() - 1);
  }

  private static ReadWork work(String read, String... overrides) {
    return read(run(read, overrides)).work().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      {id|md5|take(4)}{id}              ; get: t, by: id                 ; GET        ; 1
      {id|crc16|mod(8)}{id|pad(9)}      ; get: t, by: id                 ; GET        ; 1
      {random(8)}{id|pad(9)}            ; get: t, by: id                 ; GET        ; 8
      {time}{id|pad(9)}                 ; get: t, by: id                 ; FULL_SCAN  ; 1
      {time}{id|pad(9)}                 ; get: t, by: [time, id]         ; GET        ; 1
      {user|pad(3)}{time}{id}           ; get: t, by: [user, id]         ; RANGE_SCAN ; 1
      {time}{id|pad(9)}                 ; scan: t, last: 5s              ; RANGE_SCAN ; 1
      {id|crc16|mod(8)}{time}{id}       ; scan: t, last: 5s              ; RANGE_SCAN ; 8
      {id|md5}{time}                    ; scan: t, last: 5s              ; FULL_SCAN  ; 1
      {user|pad(3)}{time|invert}{id}    ; scan: t, by: user, last: 1m    ; RANGE_SCAN ; 1
      {id|pad(9)}                       ; scan: t, range: {id: 50}       ; RANGE_SCAN ; 1
      {id|pad(9)|reverse}               ; scan: t, range: {id: 50}       ; FULL_SCAN  ; 1
      {id|pad(9)}{user}                 ; scan: t, by: user              ; FULL_SCAN  ; 1
      """)
  void theRowkeyDecidesHowAQueryIsServed(
      String rowkey, String query, ReadWork.Access access, double fanOut) {
    ReadWork work = work(query + ", rate: 0.1/s", "tables.t.rowkey='" + rowkey + "'");
    assertThat(work.access()).isEqualTo(access);
    assertThat(work.fanOut()).isEqualTo(fanOut);
  }

  @Test
  void aScanReadsItsRangeOrTheWholeTable() {
    String late = "scan: t, by: user, rate: [{at: 590s, rate: 0.1/s}]";
    ReadWork byPrefix = work(late, "tables.t.rowkey='{user|pad(3)}{id|pad(9)}'");
    ReadWork byFilter = work(late, "tables.t.rowkey='{id|pad(9)}{user|pad(3)}'");
    assertThat(byPrefix.rowsScanned()).isCloseTo(595, withinPercentage(2));
    assertThat(byFilter.rowsScanned()).isCloseTo(595_000, withinPercentage(2));
    assertThat(byFilter.rowsReturned()).isCloseTo(byPrefix.rowsReturned(), withinPercentage(1));
  }

  @Test
  void aScanOfTheNextRowsIsNoFullScan() {
    ReadWork work = work("scan: t, limit: 50, rate: 1/s");
    assertThat(work.access()).isEqualTo(ReadWork.Access.RANGE_SCAN);
    assertThat(work.rowsScanned()).isCloseTo(50, withinPercentage(3));
  }

  @Test
  void aRegionWithAVanishingShareOfTheExistingDataGetsNoFile() {
    Result result =
        run(
            "scan: t, range: {id: 100}, rate: 1/s",
            "duration=10s",
            "tables.t.rowkey='{id|pad(24)|reverse}'",
            "tables.t.splits=['0000000000000000005', '1']",
            "tables.t.existing={size: 2MB, age: 1s}");
    assertThat(result.regions().get(0).files()).isZero();
    assertThat(read(result).work().orElseThrow().blocks()).isFinite();
  }

  @Test
  void aTimeRangeRulesOutOlderFilesUnderAnyKey() {
    ReadWork work =
        work(
            "scan: t, last: 5s, rate: [{at: 500s, rate: 0.1/s}]",
            "hbase.regionserver.compaction.enabled=false",
            "hbase.hstore.blockingStoreFiles=1000");
    assertThat(work.rowsReturned()).isCloseTo(5000, withinPercentage(1));
    assertThat(work.rowsScanned()).isBetween(5000.0, 15_000.0);
  }

  @Test
  void aBloomFilterSparesAGetAllButOneFileInAHundred() {
    // About 55 files by the end, none of them compacted.
    String[] piled = {
      "hbase.regionserver.compaction.enabled=false",
      "hbase.hstore.blockingStoreFiles=1000",
      "tables.t.families.f.bloomfilter=ROW"
    };
    String late = "get: t, rate: [{at: 595s, rate: 100/s}]";
    Result result = run(late, piled);
    double files = result.summary().storeFiles();
    assertThat(read(result).work().orElseThrow().files())
        .isCloseTo(1 + 0.01 * (files - 1), within(0.05));
    piled[2] = "tables.t.families.f.bloomfilter=NONE";
    assertThat(work(late, piled).files()).isCloseTo(files, within(1.0));
  }

  @Test
  void uniformReadsHitTheShareOfTheDataThatTheCacheHolds() {
    // 100,000 rows of 955 bytes, read evenly through a cache of 0.97 x 25MB.
    ReadWork work =
        work(
            "get: t, rate: [{at: 300s, rate: 2000/s}]",
            "workloads.w.rate=[{at: 0s, rate: 1000/s}, {at: 100s, rate: 0/s}]",
            "actions=[{at: 110s, flush: t}, {at: 120s, major_compact: t}]",
            "cluster.heap=1000MB",
            "hfile.block.cache.size=0.025");
    assertThat(work.cacheHitRate()).isCloseTo(0.97 * 25 * Small.MB / 95.5e6, within(0.02));
  }

  @Test
  void skewRaisesTheHitRate() {
    String small = "hfile.block.cache.size=0.005";
    double skewed =
        work("get: t, rate: 500/s", small, "tables.t.rowkey='{hot|md5}'").cacheHitRate();
    double even = work("get: t, rate: 500/s", small, "tables.t.rowkey='{any|md5}'").cacheHitRate();
    assertThat(skewed).isGreaterThan(even + 0.1);
  }

  @Test
  void aMajorCompactionLeavesTheCacheColdWhereThePageCacheIsSmall() {
    Operation gets =
        read(
            run(
                "get: t, rate: 100/s",
                "cluster.hardware={preset: hdd, iops: 75}",
                "cluster.page_cache=0",
                "duration=20m",
                "workloads.w.rate=[{at: 0s, rate: 1000/s}, {at: 100s, rate: 0/s}]",
                "actions=[{at: 110s, flush: t}, {at: 900s, major_compact: t}]"));
    assertThat(gets.rows().get(890).p99()).isLessThan(0.007);
    assertThat(gets.rows().get(935).p99()).isGreaterThan(0.02);
    assertThat(gets.rows().get(935).spike()).isEqualTo(Cause.COLD_CACHE);
  }

  @Test
  void readsGoOnThroughARegionsStallButNotThroughItsSplit() {
    Result stalled =
        run(
            "get: t, rate: 100/s",
            "hbase.regionserver.compaction.enabled=false",
            "hbase.hstore.blockingStoreFiles=3");
    assertThat(stalled.summary().stalls().seconds()).isGreaterThan(60);
    assertThat(read(stalled).latency().max()).isLessThan(0.1);
    Result split =
        run("get: t, rate: 100/s", "hbase.regionserver.region.split.policy=SteppingSplitPolicy");
    assertThat(read(split).spikes().countByCause()).containsKey(Cause.SPLIT);
  }

  @Test
  void aGlobalBlockHoldsReadsOnceWritesHoldEveryHandler() {
    String[] blocked = {
      "hbase.hregion.memstore.flush.size=1GB",
      "hbase.regionserver.global.memstore.size=0.005",
      "cluster.hardware.flush=5MB/s",
      "workloads.w.threads=8"
    };
    assertThat(read(run("get: t, rate: 100/s", blocked)).latency().max()).isLessThan(0.1);
    blocked[3] = "workloads.w.threads=64";
    assertThat(read(run("get: t, rate: 100/s", blocked)).spikes().countByCause())
        .containsKey(Cause.GLOBAL_MEMSTORE);
  }

  @Test
  void fullScansTakeTheHandlersThatWritesNeed() {
    Result result = run("scan: t, by: user, rate: 2000/s");
    assertThat(result.summary().putLatency().p99()).isGreaterThan(1);
  }
}
