package regionsim.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static regionsim.server.ServerLoads.mean;
import static regionsim.server.ServerLoads.rate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import regionsim.result.Operation;
import regionsim.result.Result;
import regionsim.result.Summary;
import regionsim.result.TimeUse;

/** What must hold of any load on any hardware. */
class QueueingLawsTest {
  static LongStream seeds() {
    long first = Long.getLong("first", 0);
    return LongStream.range(first, first + Long.getLong("scenarios", 25));
  }

  /** Random hardware and handlers, under puts, gets and scans that are independent or blocking. */
  private static final class Draw {
    final SplittableRandom random;
    final int servers;
    final int handlers;
    final Map<String, Integer> inFlight = new LinkedHashMap<>();
    final Map<String, Double> amounts = new LinkedHashMap<>();
    final List<String> changes = new ArrayList<>();

    Draw(long seed, boolean blocking) {
      random = new SplittableRandom(seed);
      servers = any(1, 1, 4);
      handlers = any(4, 30, 100);
      changes.add("cluster.servers=" + servers);
      changes.add("cluster.hardware.replication=3");
      changes.add("hbase.hbase.regionserver.handler.count=" + handlers);
      changes.add("hbase.hbase.ipc.server.callqueue.read.ratio=" + any(0, 0, 0.5));
      changes.add("hbase.hbase.balancer.period=0");
      changes.add("tables.big.splits={algorithm: HexStringSplit, regions: 4}");
      changes.add("tables.big.existing={size: 20GB}");
      amounts.put("cluster.hardware.cores=%.0f", any(2.0, 16.0));
      amounts.put("cluster.hardware.iops=%.0f", any(100.0, 20_000.0));
      amounts.put("cluster.hardware.disk=%.0fMB/s", any(100.0, 1000.0));
      amounts.put("cluster.hardware.network=%.0fMbit/s", any(1000.0, 10_000.0));
      amounts.put("cluster.page_cache=%.0fGB", any(1.0, 4.0));
      workload("put", "put: fresh, cells: {cf: {size: 200B}}", blocking, any(100, 3000, 20_000));
      workload("gets", "get: big", blocking, any(20, 60, 2000));
      if (random.nextBoolean()) {
        workload("scans", "scan: big, limit: 200", blocking, any(2, 100));
      }
    }

    private void workload(String name, String what, boolean blocking, int rate) {
      String pace = "rate: " + rate + "/s";
      if (blocking && (random.nextBoolean() || name.equals("gets"))) {
        inFlight.put(name, any(1, 8, 100));
        pace = "rows: 1000M, threads: " + inFlight.get(name);
      }
      changes.add("workloads.%s={%s, %s}".formatted(name.equals("put") ? "w" : name, what, pace));
    }

    @SafeVarargs
    final <T> T any(T... choices) {
      return choices[random.nextInt(choices.length)];
    }

    /** Runs with twice as much of one resource, if it is named. */
    Result run(String doubled, String... more) {
      List<String> all = new ArrayList<>(changes);
      amounts.forEach(
          (key, amount) ->
              all.add(String.format(Locale.ROOT, key, key.equals(doubled) ? 2 * amount : amount)));
      all.addAll(List.of(more));
      return ServerLoads.run(all.toArray(String[]::new));
    }

    @Override
    public String toString() {
      return changes + " " + amounts;
    }
  }

  /** The law is of a steady state, which calls that take much of the run have not reached. */
  @ParameterizedTest
  @MethodSource("seeds")
  void callersUnderWayAreTheirRateTimesTheirLatency(long seed) {
    Draw draw = new Draw(seed, true);
    Result result = draw.run("", "warm_up=4m", "duration=5m");
    draw.inFlight.entrySet().removeIf(each -> each.getValue() > 9 * rate(result, each.getKey()));
    draw.inFlight.forEach(
        (name, threads) ->
            assertThat(rate(result, name) * mean(ServerLoads.named(result, name)))
                .as("%s in %s", name, draw)
                .isCloseTo(threads, withinPercentage(5)));
  }

  /** A round trip lasts a fifth longer than it holds a handler, and the link is no handler. */
  @ParameterizedTest
  @MethodSource("seeds")
  void requestsInServiceFitInTheHandlersAndNoneOutlastsTheRun(long seed) {
    Draw draw = new Draw(seed, seed % 2 == 0);
    Result result = draw.run("");
    double inService = 0;
    for (Operation each : result.operations()) {
      Map<TimeUse, Double> time = each.time();
      double held = mean(each) - time.get(TimeUse.QUEUE) - time.get(TimeUse.COLLECTOR);
      inService += rate(result, each.name()) * held;
      assertThat(each.latency().max()).as("%s in %s", each.name(), draw).isLessThan(61);
    }
    assertThat(inService).as("%s", draw).isLessThan(1.3 * draw.servers * draw.handlers);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theWindowChangesNoFigureOfTheWholeRun(long seed) {
    Draw draw = new Draw(seed, seed % 2 == 0);
    String[] run = {"duration=6m", "actions=[{at: 1m, major_compact: big}]", "window=1s"};
    Result fine = draw.run("", run);
    run[2] = "window=2m";
    Result coarse = draw.run("", run);
    assertThat(coarse.summary().flushes()).isEqualTo(fine.summary().flushes());
    for (Operation each : fine.operations()) {
      Operation other = ServerLoads.named(coarse, each.name());
      double[] expected = figures(each);
      double[] found = figures(other);
      for (int i = 0; i < expected.length; i++) {
        assertThat(found[i])
            .as("figure %s of %s in %s", i, each.name(), draw)
            .isCloseTo(expected[i], withinPercentage(2.1));
      }
    }
  }

  /** The sum of each operation's share of requests that were done. */
  private static double done(Result result) {
    return result.operations().stream()
        .mapToDouble(each -> each.requests().done() / each.requests().offered())
        .sum();
  }

  private static double[] figures(Operation operation) {
    Summary.Latency latency = operation.latency();
    return new double[] {
      operation.requests().done(), mean(operation), latency.p50(), latency.p99(), latency.p999()
    };
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void moreOfAResourceMakesNothingClearlyWorse(long seed) {
    Draw draw = new Draw(seed, false);
    Result before = draw.run("");
    for (String resource : draw.amounts.keySet()) {
      Result after = draw.run(resource);
      // Requests that a resource held back take more of the others, at their neighbours' expense.
      if (before.operations().stream()
          .anyMatch(each -> rate(after, each.name()) > 1.05 * rate(before, each.name()))) {
        assertThat(done(after))
            .as("more %s in %s", resource, draw)
            .isGreaterThan(0.95 * done(before));
        continue;
      }
      for (Operation each : before.operations()) {
        Operation other = ServerLoads.named(after, each.name());
        String what = "%s with more %s in %s".formatted(each.name(), resource, draw);
        assertThat(other.requests().done()).as(what).isGreaterThan(0.95 * each.requests().done());
        assertThat(mean(other)).as(what).isLessThan(1.1 * mean(each));
      }
    }
  }
}
