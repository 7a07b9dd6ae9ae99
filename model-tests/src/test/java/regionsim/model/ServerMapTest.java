package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.model.Small.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.Cause;
import regionsim.result.FlushCause;
import regionsim.result.HotRegion;
import regionsim.result.Link;
import regionsim.result.Result;
import regionsim.result.ServerMap;
import regionsim.result.Spike;
import regionsim.result.Timeline;

class ServerMapTest {
  @Test
  void aCrashMovesTheWritesToTheOtherServerAndExplainsItself() {
    Result result =
        run(
            "cluster.servers=2",
            "tables.t.splits=['8']",
            "actions=[{at: 20s, crash: rs1, detection: 5s}]");
    List<ServerMap.Server> servers = result.spread().servers().servers();
    assertThat(servers.get(0).cells().get(10).writeRate()).isCloseTo(512, within(1.0));
    assertThat(servers.get(0).cells().get(59).running()).isFalse();
    assertThat(servers.get(1).cells().get(59).writeRate()).isCloseTo(1024, within(1.0));
    assertThat(servers.get(1).cells().get(59).regions()).isEqualTo(2);
    List<Link> chain = result.spikes().worst().get(0).chain();
    assertThat(chain)
        .extracting(Link::kind)
        .containsExactly(Link.Kind.DETECTION, Link.Kind.WAL_SPLITTING, Link.Kind.REOPENING);
    assertThat(chain.get(0).duration()).isCloseTo(5, within(1e-6));
  }

  @Test
  void aDeadServersEditsFillTheHeapOnlyAsTheirRegionsOpen() {
    // Each server holds 40MB of its 50MB, so the survivor could not hold both at once.
    Result result =
        run(
            "duration=120s",
            "cluster.servers=2",
            "cluster.heap=125MB",
            "tables.t.splits={algorithm: HexStringSplit, regions: 80}",
            "workloads.w.rows=81920",
            "actions=[{at: 90s, crash: rs1, detection: 1s}]");
    assertThat(result.upkeep().crashes().get(0).outage()).isLessThan(30);
    assertThat(result.timeline().rows())
        .allSatisfy(row -> assertThat(row.peaks().serverMemStore()).isLessThan(44.0 * Small.MB));
  }

  @Test
  void anOutageThatOutlastsTheRunIsASpike() {
    Result result =
        run("cluster.servers=2", "tables.t.splits=['8']", "actions=[{at: 50s, crash: rs1}]");
    Spike spike = result.spikes().worst().get(0);
    assertThat(spike.blame().cause()).isEqualTo(Cause.CRASH);
    assertThat(spike.max()).isCloseTo(10, within(0.1));
    assertThat(spike.delayed()).isCloseTo(5120, within(1.0));
  }

  @Test
  void theTrafficAddsUpToWhatWasFlushed() {
    Result result =
        run(
            "hbase.hregion.memstore.flush.size=16MB",
            "hbase.regionserver.region.split.policy=DisabledRegionSplitPolicy",
            "cluster.hardware.flush=10MB/s");
    double flushed =
        result.timeline().traffic().stream().mapToDouble(Timeline.Traffic::flushes).sum();
    assertThat(flushed).isCloseTo(result.summary().flushes().bytes(), withinPercentage(0.1));
    assertThat(result.upkeep().flushedBytes())
        .containsEntry(FlushCause.SIZE, result.summary().flushes().bytes());
  }

  @Test
  void theHottestRegionComesFirst() {
    List<HotRegion> hottest = run("tables.t.splits=['4']").spread().hottestRegions();
    assertThat(hottest.get(0).writeRate()).isCloseTo(768, within(1.0));
    assertThat(hottest.get(1).writeRate()).isCloseTo(256, within(1.0));
  }
}
