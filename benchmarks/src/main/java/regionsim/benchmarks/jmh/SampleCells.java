package regionsim.benchmarks.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.hbase.CellComparator;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.MD5Hash;

/** Sorted cells for blocks: hashed rowkeys, four columns, and values of JSON or of random bytes. */
final class SampleCells {
  private static final long START = 1_800_000_000_000L;
  private static final List<String> STATES =
      List.of("placed", "paid", "packed", "shipped", "delivered", "returned");

  private SampleCells() {}

  static List<KeyValue> of(int rows, int valueSize, boolean json) {
    SplittableRandom random = new SplittableRandom(1);
    List<KeyValue> cells = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      byte[] key = Bytes.toBytes(MD5Hash.getMD5AsHex(Bytes.toBytes(row)));
      for (int column = 0; column < 4; column++) {
        byte[] value = json ? json(random, valueSize) : new byte[valueSize];
        if (!json) {
          random.nextBytes(value);
        }
        KeyValue cell =
            new KeyValue(key, Bytes.toBytes("cf"), Bytes.toBytes("q" + column), START + row, value);
        cell.setSequenceId(row);
        cells.add(cell);
      }
    }
    cells.sort(CellComparator.getInstance());
    return cells;
  }

  private static byte[] json(SplittableRandom random, int length) {
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      text.append("{\"customer\":").append(random.nextInt(1_000_000));
      text.append(",\"state\":\"").append(STATES.get(random.nextInt(STATES.size())));
      text.append("\",\"cents\":").append(random.nextInt(20_000)).append('}');
    }
    return Bytes.toBytes(text.substring(0, length));
  }
}
