package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import regionsim.result.Result;

/** Fields that gain values. */
class GrowingPopulationTest {
  /** Each device reports every 30 seconds. */
  private static final String DEVICES =
      """
      duration: 240d
      warm_up: 220d
      window: 6h
      tables:
        readings:
          rowkey: "{dev|md5raw|take(2)}{dev|bytes(4)}{time|invert|bytes(8)}"
          splits: {algorithm: UniformSplit, regions: 2}
          families: {d: {ttl: 10d}}
      fields:
        dev: {uniform: 6000, grows: 4%/month}
      workloads:
        ingest: {put: readings, cells: {d: {size: 40B}}, rate: 200/s, growth: 4%/month}
        day: {scan: readings, by: dev, last: 24h, rate: 1/s}
      """;

  @Test
  void oneDevicesDayStaysAsLongWhileDevicesAreAdded() {
    Result result = Runs.run(DEVICES);
    assertThat(result.operations().get(1).work().orElseThrow().rowsReturned())
        .isCloseTo(2880, withinPercentage(2));
  }

  @Test
  void aRowForEachDeviceGrowsWithTheDevices() {
    Result result =
        Runs.run(
            """
            duration: 1d
            tables:
              state: {rowkey: "{dev|md5}"}
            fields:
              dev: {uniform: 100000, grows: 2/s}
            workloads:
              report: {put: state, cells: {cf: {size: 1000B}}, rate: 1000/s, rows: 80M}
            actions:
              - {at: 23h, flush: state}
              - {at: 23h10m, major_compact: state}
            """);
    assertThat(result.summary().storeBytes()).isCloseTo(260_000 * 1060.0, withinPercentage(4));
  }

  @Test
  void whatCannotGrowIsRefusedByName() {
    assertThatThrownBy(() -> Runs.run(DEVICES, "fields.dev={hotspot: 100, grows: 1/s}"))
        .hasMessageContaining("can grow, and not hotspot");
    assertThatThrownBy(() -> Runs.run(DEVICES, "fields.dev={uniform: 100, grows: -1%/day}"))
        .hasMessageContaining("cannot lose values");
  }
}
