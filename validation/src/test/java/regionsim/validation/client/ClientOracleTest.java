package regionsim.validation.client;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.client.ConnectionUtils;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import regionsim.client.Backoff;
import regionsim.sizes.CellSize;

/** Sizes and pauses against HBase's own classes. */
class ClientOracleTest {
  @ParameterizedTest
  @CsvSource({"1, 1, 2, 0", "16, 2, 3, 100", "200, 8, 2, 70000"})
  void aCellsDataSizeIsItsKeyValues(int row, int family, int qualifier, int value) {
    KeyValue cell =
        new KeyValue(new byte[row], new byte[family], new byte[qualifier], new byte[value]);
    assertThat(CellSize.data(row, family, qualifier, value)).isEqualTo(cell.getLength());
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 127, 128, 255, 256, 65_535, 65_536, 1L << 24, 1L << 40})
  void aSequenceIdIsAVariableLengthNumber(long id) {
    assertThat(CellSize.sequenceIds(id, id + 1.0)).isEqualTo(WritableUtils.getVIntSize(id));
  }

  @Test
  void pausesAreHBasesLessTheirJitter() {
    for (int retry = 0; retry < 40; retry++) {
      double pause = Backoff.pause(100, retry);
      assertThat((double) ConnectionUtils.getPauseTime(100, retry)).isBetween(pause, pause * 1.01);
    }
  }
}
