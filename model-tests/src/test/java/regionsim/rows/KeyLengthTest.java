package regionsim.rows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.model.Runs;
import regionsim.result.FinalRegion;
import regionsim.result.Result;

/** An unpadded number takes as much room in files as one that is padded to its length. */
class KeyLengthTest {
  private static final String COUNTERS =
      """
      duration: 100d
      hbase: {hbase.regionserver.optionalcacheflushinterval: 0}
      tables: {t: {rowkey: '{id}'}}
      fields: {id: {sequence: 0}}
      workloads: {w: {put: t, rate: 1/s, cells: {cf: {size: 1B}}}}
      actions: [{at: 99d, flush: t}]
      """;

  /** The first day's ids have five digits, and most of all have seven. */
  @ParameterizedTest
  @ValueSource(strings = {"{sequence: 0}", "{uniform: 10000, grows: 1/s}"})
  void aNumberThatGainsDigitsMakesLongerRows(String field) {
    String[] plain = {"fields.id=" + field};
    String[] padded = {plain[0], "tables.t.rowkey='{id|pad(7)}'"};

    assertThat(bytesOfRow(plain)).isCloseTo(bytesOfRow(padded), withinPercentage(2));
  }

  private static double bytesOfRow(String... changes) {
    Result result = Runs.run(COUNTERS, changes);
    return result.summary().storeBytes()
        / result.regions().stream().mapToDouble(FinalRegion::rows).sum();
  }
}
