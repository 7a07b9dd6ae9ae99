package regionsim.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.server.ServerLoads.GETS;
import static regionsim.server.ServerLoads.MISS;
import static regionsim.server.ServerLoads.PUTS;
import static regionsim.server.ServerLoads.named;
import static regionsim.server.ServerLoads.rate;
import static regionsim.server.ServerLoads.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import regionsim.result.Cause;
import regionsim.result.Link;
import regionsim.result.Result;
import regionsim.result.Spike;
import regionsim.result.Summary;
import regionsim.result.TimeUse;
import regionsim.result.Timeline;

/** Each of a server's resources, alone. */
class ResourceTest {
  private static final double MB = 1 << 20;
  private static final String BUSY_GETS = GETS.formatted("rows: 100M, threads: 8");
  private static final String FEW_PUTS = PUTS.formatted("rate: 200/s");

  @Test
  void theDriveServesOneMissAfterAnother() {
    Result result = run(BUSY_GETS);
    double misses = named(result, "gets").work().orElseThrow().driveReads();
    assertThat(rate(result, "gets") * misses).isCloseTo(1 / MISS, withinPercentage(4));
  }

  @Test
  void putsDoNotWaitForADriveThatGetsKeepBusy() {
    assertThat(named(run(BUSY_GETS, FEW_PUTS), "put").latency().p50())
        .isCloseTo(0.001, withinPercentage(3));
  }

  /** 34 of 64 callers wait in the call queue, and each put waits its turn behind them. */
  @Test
  void slowGetsStarvePutsUnlessTheyHaveHandlersOfTheirOwn() {
    String gets = GETS.formatted("rows: 100M, threads: 64");
    Result shared = run(gets, FEW_PUTS);
    assertThat(named(shared, "put").time().get(TimeUse.QUEUE))
        .isCloseTo(34 / rate(shared, "gets"), withinPercentage(10));
    Result apart = run(gets, FEW_PUTS, "hbase.hbase.ipc.server.callqueue.read.ratio=0.5");
    assertThat(named(apart, "put").latency().p50()).isCloseTo(0.001, withinPercentage(3));
  }

  @Test
  void tooManyScansLeaveGetsAloneIfTheyHaveHandlersOfTheirOwn() {
    String[] load = {
      "workloads.scans={scan: big, limit: 100, rate: 500/s}",
      "workloads.recent={get: fresh, last: 1s, rate: 100/s}",
      FEW_PUTS,
      "hbase.hbase.ipc.server.callqueue.read.ratio=0.6",
      "hbase.hbase.ipc.server.callqueue.scan.ratio=0"
    };
    assertThat(named(run(load), "recent").latency().p50()).isGreaterThan(1);
    load[4] = "hbase.hbase.ipc.server.callqueue.scan.ratio=0.5";
    assertThat(named(run(load), "recent").latency().p50()).isLessThan(0.001);
  }

  @Test
  void aForcedSyncTakesThreeSeeksHoweverManyCallersThereAre() {
    String callers = PUTS.formatted("rows: 100M, threads: 16");
    assertThat(rate(run(callers, "tables.fresh.durability=FSYNC_WAL"), "put"))
        .isCloseTo(1 / 0.03, withinPercentage(5));
    assertThat(rate(run(callers, "hbase.hbase.wal.hsync=true"), "put"))
        .isCloseTo(1 / 0.03, withinPercentage(5));
    assertThat(
            rate(
                run(callers, "hbase.hbase.wal.hsync=true", "tables.fresh.durability=SYNC_WAL"),
                "put"))
        .isGreaterThan(10_000);
  }

  /**
   * A fifth of the 10GB that is free may be dirty. Then each byte goes to the WAL and to a file.
   */
  @Test
  void memoryAbsorbsWritesUntilTheDirtyLimitAndThenTheDriveSetsThePace() {
    String puts =
        "workloads.puts={put: fresh, cells: {cf: {size: 10KB}}, rows: 100M, threads: 4, batch: 50}";
    String noCompactions = "hbase.hbase.hstore.compaction.min=1000";
    String noBlocking = "hbase.hbase.hstore.blockingStoreFiles=1000";
    Result early = run(puts, "warm_up=0s", "duration=2s");
    assertThat(rate(early, "put") * 10 * 1024).isGreaterThan(150 * MB);
    Result late = run(puts, noCompactions, noBlocking, "warm_up=2m", "duration=5m");
    assertThat(rate(late, "put") * 10 * 1024).isCloseTo(50 * MB, withinPercentage(10));
  }

  @Test
  void writeBackThatSaturatesTheDriveStallsAFewSyncsForLong() {
    Result result =
        run(
            FEW_PUTS,
            "duration=3m",
            "cluster.hardware.disk=50MB/s",
            "actions=[{at: 10s, major_compact: big}]");
    Summary.Latency puts = result.summary().putLatency();
    assertThat(puts.p50()).isLessThan(0.0012);
    assertThat(puts.p99()).isGreaterThan(0.05);
    Spike worst = result.spikes().worst().get(0);
    assertThat(worst.blame().cause()).isEqualTo(Cause.MAJOR_COMPACTION);
    assertThat(worst.chain()).extracting(Link::kind).contains(Link.Kind.DIRTY_PAGES);
  }

  /** Each server takes a third of the puts, and sends their WAL and their files to two others. */
  @Test
  void aLinkCarriesRequestsAndReplicas() {
    Result result =
        run(
            "cluster.servers=4",
            "cluster.hardware={preset: nvme, network: 100Mbit/s}",
            "workloads.puts={put: fresh, cells: {cf: {size: 10KB}}, rate: 4000/s}",
            "duration=15s",
            "warm_up=0s");
    assertThat(result.spikes().countByCause()).containsOnlyKeys(Cause.NETWORK);
    assertThat(rate(result, "put") / 4 * 10 * 1024).isBetween(12.5e6 / 3.2, 12.5e6 / 2);
  }

  @Test
  void aDeadServersBlocksAreCopiedTenMinutesLater() {
    Result result =
        run(
            "cluster.servers=5",
            "cluster.hardware.replication=3",
            "duration=30m",
            "tables.big.existing={regions: [{start: '', size: 20GB, files: 1, server: rs1}]}",
            "actions=[{at: 20s, crash: rs5}]");
    // It held three fifths of 20GB, which four servers each read and write at 25MB/s.
    List<Double> busy =
        result.timeline().rows().stream()
            .filter(row -> row.peaks().diskBusy() > 0.4)
            .map(Timeline.Row::time)
            .toList();
    assertThat(busy.get(0)).isCloseTo(650, withinPercentage(1));
    assertThat(busy.get(busy.size() - 1) - busy.get(0))
        .isCloseTo(12 * 1024 / 100.0, withinPercentage(5));
  }

  @Test
  void cachingOnWriteAndPrefetchingKeepNewFilesWarm() {
    assertThat(hitsAfterAFlush("hbase.rs.cacheblocksonwrite=false")).isLessThan(0.5);
    assertThat(hitsAfterAFlush("hbase.rs.cacheblocksonwrite=true")).isEqualTo(1);
    assertThat(hitsAfterAFlush("hbase.rs.prefetchblocksonopen=true")).isEqualTo(1);
  }

  private static double hitsAfterAFlush(String setting) {
    Result result =
        run(
            PUTS.formatted("rate: [{at: 0s, rate: 20000/s}, {at: 20s, rate: 0/s}]"),
            "workloads.gets={get: fresh, rate: 20/s}",
            "actions=[{at: 21s, flush: fresh}]",
            "warm_up=30s",
            "hbase." + setting);
    return named(result, "gets").work().orElseThrow().cacheHitRate();
  }

  @Test
  void youngCollectionsLengthenTheTailAndAreNoSpikes() {
    String puts = PUTS.formatted("rate: 20000/s");
    Result calm = run(puts, "cluster.hardware.gc_pause=0s");
    Result paused = run(puts, "cluster.hardware.gc_pause=200ms");
    assertThat(calm.summary().putLatency().p99()).isLessThan(0.005);
    assertThat(paused.summary().putLatency().p99()).isBetween(0.05, 0.2);
    assertThat(paused.spikes().worst()).isEmpty();
  }
}
