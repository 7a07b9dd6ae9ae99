package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Runs.events;
import static regionsim.model.Small.run;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import regionsim.result.Cause;
import regionsim.result.CloseUp;
import regionsim.result.Event;
import regionsim.result.Link;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Summary;

class BlockingTest {
  /**
   * The third file, at 6 s, is one too many. The next flush waits from 8 s, and 8MB is in by 14.
   */
  private static Result stalled(String wait, String... overrides) {
    return run(
        Stream.concat(
                Stream.of(
                    "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
                    "hbase.hregion.memstore.flush.size=2MB",
                    "hbase.hstore.blockingStoreFiles=2",
                    "hbase.regionserver.compaction.enabled=false",
                    "hbase.hstore.blockingWaitTime=" + wait),
                Stream.of(overrides))
            .toArray(String[]::new));
  }

  @Test
  void tooManyFilesDelayTheFlushUntilTheRegionRefuses() {
    Result result =
        stalled(
            "15s",
            "duration=40s",
            "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 15s, rate: 0/s}]");
    assertThat(events(result, Event.Kind.FLUSH_DELAY).get(0).time()).isCloseTo(8, within(0.01));
    Event stall = events(result, Event.Kind.STALL).get(0);
    assertThat(stall.time()).isCloseTo(14, within(0.01));
    assertThat(stall.duration()).isCloseTo(9, within(0.2));
    // The retry at 8.1 s is too early, so a stall of 9 s shows as 18.1.
    Spike spike = result.spikes().worst().get(0);
    assertThat(spike.max()).isCloseTo(18.1, withinPercentage(2));
    assertThat(spike.blame().cause()).isEqualTo(Cause.STORE_FILES);
    assertThat(result.summary().puts().done()).isCloseTo(15 * 1024, within(0.1));
  }

  @Test
  void aSpikeKeepsItsChainAndItsWindowsHoweverLongTheRun() {
    Result result =
        stalled(
            "15s",
            "duration=1d",
            "window=1s",
            "workloads.w.rate=[{at: 0s, rate: 1024/s}, {at: 15s, rate: 0/s}]");
    Spike spike = result.spikes().worst().get(0);
    assertThat(spike.chain())
        .extracting(Link::kind)
        .containsExactly(
            Link.Kind.COMPACTION_QUEUE,
            Link.Kind.STORE_FILES,
            Link.Kind.FLUSH_DELAYED,
            Link.Kind.REGION_MEMSTORE,
            Link.Kind.REFUSED);
    assertThat(spike.chain().get(1).value()).isEqualTo(3);
    assertThat(spike.chain().get(2).duration()).isCloseTo(15, within(0.2));
    assertThat(spike.chain().get(3).value()).isCloseTo(8.0 * Small.MB, withinPercentage(1));
    assertThat(spike.chain().get(4).duration()).isCloseTo(9, within(0.2));
    List<CloseUp.Sample> samples = spike.closeUp().samples();
    assertThat(samples.get(10).time()).isEqualTo(10);
    assertThat(samples.get(10).doneRate()).isCloseTo(1024, within(1.0));
    assertThat(samples.get(20).doneRate()).isZero();
    assertThat(samples.get(20).server().memStore()).isCloseTo(8.0 * Small.MB, withinPercentage(1));
    assertThat(samples.get(20).server().storeFiles()).isEqualTo(3);
    assertThat(samples).anyMatch(sample -> sample.max() == spike.max());
  }

  @Test
  void aShortOutageIsNotBlamedForALastingOverload() {
    Result result =
        run(
            "duration=10m",
            "cluster.servers=2",
            "hbase.regionserver.handler.count=1",
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
            "workloads.w.rate=2000/s",
            "actions=[{at: 5m, move: t}]");
    assertThat(result.summary().moves()).isOne();
    assertThat(result.spikes().countByCause()).containsOnlyKeys(Cause.HANDLERS);
  }

  @Test
  void putsFailWhenTheirRetriesRunOut() {
    // Refused from 14 s on; the last of 15 retries comes after 128.1 s and its jitter.
    Summary.Counts puts = stalled("1h", "duration=200s").summary().puts();
    assertThat(puts.failed()).isCloseTo((200 - 14 - 129) * 1024, withinPercentage(1));
    assertThat(puts.waiting()).isCloseTo(129 * 1024, withinPercentage(1));
  }

  @Test
  void oneStalledRegionHoldsEveryBlockingCaller() {
    String[] twoRegions = {"tables.t.splits=['f']", "duration=60s"};
    Result independent = stalled("1h", twoRegions);
    Result blocking = stalled("1h", twoRegions[0], twoRegions[1], "workloads.w.threads=4");
    assertThat(independent.regions().get(1).puts()).isCloseTo(60 * 64, withinPercentage(1));
    assertThat(blocking.regions().get(1).puts()).isCloseTo(14 * 1024 / 15.0, withinPercentage(1));
  }

  @Test
  void blockingCallersSendNoFasterThanTheirAnswersCome() {
    // Two threads at a mean of 1.2 ms.
    Result result = run("workloads.w.threads=2", "workloads.w.rate=4000/s");
    assertThat(result.summary().puts().done()).isCloseTo(60 * 2 / 0.0012, withinPercentage(2));
    assertThat(result.spikes().countByCause()).containsOnlyKeys(Cause.THREADS);
  }

  @Test
  void theHighMarkHoldsWritesUntilAFlushEnds() {
    // The flush starts at 19 s and takes 1.8 s; the high mark is reached at 20 s.
    Result result =
        run(
            "duration=30s",
            "cluster.heap=1000MB",
            "hbase.regionserver.global.memstore.size=0.02",
            "cluster.hardware.flush=10MB/s");
    Event stall = events(result, Event.Kind.STALL).get(0);
    assertThat(stall.cause()).isEqualTo("global");
    assertThat(stall.time()).isCloseTo(20, within(0.01));
    assertThat(stall.duration()).isCloseTo(0.78, within(0.02));
    assertThat(result.summary().putLatency().max())
        .isCloseTo(stall.duration(), withinPercentage(3));
    assertThat(result.spikes().countByCause()).containsOnlyKeys(Cause.GLOBAL_MEMSTORE);
    assertThat(result.spikes().worst().get(0).chain())
        .filteredOn(link -> link.kind() == Link.Kind.FLUSH_RUNNING)
        .singleElement()
        .satisfies(flush -> assertThat(flush.duration()).isCloseTo(1.8, within(0.05)));
  }

  @ParameterizedTest
  @CsvSource({
    "hbase.regionserver.handler.count=2, 2000, HANDLERS",
    "cluster.hardware.cpu_per_request=8ms, 2000, CPU"
  })
  void aServerCompletesNoMoreThanItsScarcestResourceAllows(
      String limit, double capacity, Cause cause) {
    Result result =
        run(
            "duration=20m",
            "workloads.w.rate=3000/s",
            limit,
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy");
    assertThat(result.summary().puts().done()).isCloseTo(1200 * capacity, withinPercentage(1));
    assertThat(result.summary().puts().failed()).isGreaterThan(900 * 1000);
    assertThat(result.spikes().worst().get(0).blame().cause()).isEqualTo(cause);
  }

  @Test
  void replicasTakeTheirShareOfEveryDisk() {
    String[] shared = {
      "duration=10m",
      "cluster.servers=3",
      "tables.t.splits={algorithm: HexStringSplit, regions: 6}",
      "cluster.hardware.disk=2MB/s",
      "cluster.memory=10300MB",
      "hbase.hregion.memstore.flush.size=1GB",
      "workloads.w.rate=3000/s"
    };
    Result single =
        run(
            Stream.concat(Stream.of(shared), Stream.of("cluster.hardware.replication=1"))
                .toArray(String[]::new));
    Result triple = run(shared);
    assertThat(single.summary().puts().done()).isCloseTo(600 * 3000, withinPercentage(1));
    // One disk, in entries of 1,007 bytes.
    assertThat(triple.summary().puts().done())
        .isCloseTo(600 * 2 * Small.MB / 1007, withinPercentage(3));
    assertThat(triple.spikes().countByCause()).containsKey(Cause.WAL);
  }
}
