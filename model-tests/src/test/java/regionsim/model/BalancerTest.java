package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.result.Event;
import regionsim.result.FinalRegion;
import regionsim.result.Result;

/** The balancer weighs reads and locality. */
class BalancerTest {
  @ParameterizedTest
  @ValueSource(strings = {"40000/s", "[{at: 20m, rate: 40000/s}]"})
  void aHighReadCostSpreadsTheRegionsThatAreRead(String rate) {
    Result result = Runs.fault("balancer-and-reads", "duration=30m", "workloads.r.rate=" + rate);
    assertThat(result.regions())
        .filteredOn(region -> region.table().equals("hot"))
        .extracting(FinalRegion::server)
        .containsExactlyInAnyOrder("rs1", "rs2", "rs3", "rs4");
  }

  @Test
  void regionsThatHaveLostTheirLocalityAreMovedFirst() {
    Result result =
        Runs.run(
            """
            duration: 20m
            cluster: {servers: 10}
            fields: {id: {sequence: 1}}
            tables:
              t:
                rowkey: '{id|md5}'
                splits: {algorithm: HexStringSplit, regions: 100}
                existing: {size: 100GB}
            workloads: {w: {put: t, rate: 0/s, cells: {cf: {size: 1KB}}}}
            actions: [{at: 1m, drain: rs1}, {at: 10m, add_servers: 1}]
            """);
    List<Event> moves = Runs.events(result, Event.Kind.MOVE);
    var drained = moves.stream().filter(move -> move.time() < 240).map(Event::region).toList();
    var later = moves.stream().filter(move -> move.time() > 600).map(Event::region).toList();

    // By chance, a tenth of them would be.
    assertThat(later).hasSizeGreaterThan(7);
    assertThat(later).filteredOn(drained::contains).hasSizeGreaterThan(later.size() / 2);
  }
}
