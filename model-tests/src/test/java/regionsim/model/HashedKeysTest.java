package regionsim.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;
import regionsim.result.ReadWork;
import regionsim.result.Result;

/** Hashes of a part of the key, and hashes of hashes. */
class HashedKeysTest {
  private static final String METRICS =
      """
      duration: 10m
      cluster: {servers: 4}
      tables:
        t:
          rowkey: '{rest|take(8)|murmur3|mask(3)}{metric|rpad(8)}{time}{host|pad(6)}'
          splits: [1, 2, 3]
      fields:
        metric: {choice: {cpu: 90, disk: 4, net: 3, load: 3}}
        host: {uniform: 100000}
      workloads:
        w: {put: t, rate: 1000/s, cells: {cf: {size: 20B}}}
        r: {scan: t, by: metric, last: 1m, rate: 1/s}
      """;

  @Test
  void aHotValueInTheHashedRangeStaysInOneBucketWhichItsReaderKnows() {
    Result result = Runs.run(METRICS);
    assertThat(result.summary().hottestServerShare()).isGreaterThanOrEqualTo(0.899);
    assertThat(read(result).fanOut()).isEqualTo(1);
  }

  @Test
  void aRangeBeyondTheHotValueSpreadsIt() {
    Result result =
        Runs.run(
            METRICS,
            "tables.t.rowkey='{rest|skip(21)|murmur3|mask(3)}{metric|rpad(8)}{time}{host|pad(6)}'");
    assertThat(result.summary().hottestServerShare()).isCloseTo(0.25, withinPercentage(3));
    assertThat(read(result).fanOut()).isEqualTo(4);
  }

  @Test
  void aNarrowStepInsideAWideHashBoundsTheRows() {
    Result result =
        Runs.run(
            """
            duration: 1d
            cluster: {servers: 3}
            tables:
              t:
                rowkey: '{id|murmur3|abs|mod(100000)|md5}'
                splits: {algorithm: HexStringSplit, regions: 6}
            fields:
              id: {sequence: 1}
            workloads:
              w: {put: t, rate: 2000/s, cells: {cf: {size: 200B}}}
            actions:
              - {at: 23h50m, flush: t}
              - {at: 23h51m, major_compact: t}
            """,
            "workloads.w.rows=160M");
    assertThat(result.summary().storeBytes()).isCloseTo(100_000 * 260, withinPercentage(5));
  }

  /** Drawn one by one, the regions get 87,000 to 171,000 writes, and 6,000 to 6,200 rows each. */
  @Test
  void aHotPairOfLargeFieldsBringsItsRegionWritesAndNoRows() {
    Result result =
        Runs.run(
            """
            duration: 10m
            cluster: {servers: 4}
            tables:
              t:
                rowkey: '{({a}_{b})|md5|take(4)}_{a}_{b}'
                splits: {algorithm: HexStringSplit, regions: 4}
            fields: {a: {zipf: 100000, exponent: 1.5}, b: {zipf: 100, exponent: 1.5}}
            workloads:
              w: {put: t, rate: 1000/s, rows: 500000, cells: {cf: {size: 100B}}}
            actions: [{at: 9m, flush: t}]
            """);
    assertThat(result.regions().get(1).puts()).isCloseTo(171_000, withinPercentage(1));
    assertThat(result.regions())
        .allSatisfy(region -> assertThat(region.rows()).isCloseTo(6_100, withinPercentage(4)));
  }

  private static ReadWork read(Result result) {
    return result.operations().stream()
        .flatMap(each -> each.work().stream())
        .findFirst()
        .orElseThrow();
  }
}
