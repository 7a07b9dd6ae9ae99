package regionsim.validation.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.io.hfile.HFileWriterImpl;
import org.apache.hadoop.hbase.util.ByteArrayHashKey;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;
import org.apache.hadoop.hbase.util.MurmurHash;
import org.apache.hadoop.hbase.util.MurmurHash3;
import org.apache.hadoop.hbase.util.RegionSplitter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import regionsim.keys.Field;
import regionsim.keys.KeyTemplate;
import regionsim.keys.RowKey;
import regionsim.keys.SplitAlgorithm;
import regionsim.scenario.Rate;
import regionsim.workload.RateCurve;

/** Rowkeys against HBase's own classes. */
class KeyOracleTest {
  private final Random random = new Random(1);

  @Test
  void printsReadsAndOrdersAsBytesDoes() {
    for (int i = 0; i < 2000; i++) {
      byte[] a = new byte[random.nextInt(6)];
      random.nextBytes(a);
      byte[] b = awkwardRow();
      String printed = Bytes.toStringBinary(a);
      assertThat(RowKey.of(a)).hasToString(printed);
      assertThat(RowKey.parse(printed).toBytes()).isEqualTo(Bytes.toBytesBinary(printed));
      assertThat(Integer.signum(RowKey.of(a).compareTo(RowKey.of(b))))
          .isEqualTo(Integer.signum(Bytes.compareTo(a, b)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void preSplitsAsRegionSplitterDoes(SplitAlgorithm algorithm) throws IOException {
    RegionSplitter.SplitAlgorithm real =
        RegionSplitter.newSplitAlgoInstance(new Configuration(false), algorithm.hbaseName());
    for (int regions : new int[] {2, 3, 7, 16, 100, 257, 10_000}) {
      assertThat(algorithm.split(regions))
          .isEqualTo(Arrays.stream(real.split(regions)).map(RowKey::of).toList());
    }
  }

  @Test
  void shortensIndexKeysAsTheHFileWriterDoes() {
    for (int i = 0; i < 5000; i++) {
      byte[][] rows = {awkwardRow(), awkwardRow()};
      Arrays.sort(rows, Bytes.BYTES_COMPARATOR);
      Cell real =
          HFileWriterImpl.getMidpoint(CellComparator.getInstance(), cell(rows[0]), cell(rows[1]));
      assertThat(RowKey.separator(RowKey.of(rows[0]), RowKey.of(rows[1])).toBytes())
          .isEqualTo(CellUtil.cloneRow(real));
    }
  }

  @Test
  void filtersGiveWhatHBasesUtilitiesGive() {
    for (int i = 0; i < 200; i++) {
      long id = random.nextLong() >> random.nextInt(Long.SIZE);
      byte[] text = Bytes.toBytes(Long.toString(id));
      ByteArrayHashKey hashKey = new ByteArrayHashKey(text, 0, text.length);
      assertThat(key("{id|bytes(8)}", id).toBytes()).isEqualTo(Bytes.toBytes(id));
      assertThat(key("{id|bytes(4)}", id).toBytes()).isEqualTo(Bytes.toBytes((int) id));
      assertThat(key("{id|md5}", id)).hasToString(MD5Hash.getMD5AsHex(text));
      assertThat(key("{id|bytehash}", id)).hasToString("" + Bytes.hashCode(text));
      assertThat(key("{id|murmur2(-1)}", id))
          .hasToString("" + MurmurHash.getInstance().hash(hashKey, -1));
      assertThat(key("{id|murmur3}", id))
          .hasToString("" + MurmurHash3.getInstance().hash(hashKey, 0));
    }
  }

  private static RowKey key(String template, long id) {
    return KeyTemplate.parse(template, Map.of("id", new Field.Sequence(id)))
        .keys(RateCurve.of(Rate.constant(1), 0, 1), 0, 1, 0)
        .apply(0);
  }

  /** Short, and from few bytes, so that rows are often equal or prefixes of each other. */
  private byte[] awkwardRow() {
    byte[] bytes = {0, 1, 0x7f, (byte) 0x80, (byte) 0xfe, (byte) 0xff};
    byte[] row = new byte[1 + random.nextInt(3)];
    for (int i = 0; i < row.length; i++) {
      row[i] = bytes[random.nextInt(bytes.length)];
    }
    return row;
  }

  private static Cell cell(byte[] row) {
    return new KeyValue(row, Bytes.toBytes("f"), Bytes.toBytes("q"), 1, new byte[0]);
  }
}
