package regionsim.keys;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/** The three ways in which HBase's {@code RegionSplitter} pre-splits a table. */
public enum SplitAlgorithm {
  HEX_STRING("HexStringSplit", 16),
  DECIMAL_STRING("DecimalStringSplit", 10),
  UNIFORM("UniformSplit", 256);

  private static final int DIGITS = 8;

  private final String hbaseName;
  private final int radix;

  SplitAlgorithm(String hbaseName, int radix) {
    this.hbaseName = hbaseName;
    this.radix = radix;
  }

  public String hbaseName() {
    return hbaseName;
  }

  /** The keys between that many regions: one fewer than the regions, in order. */
  public List<RowKey> split(int regions) {
    BigInteger keys = BigInteger.valueOf(radix).pow(DIGITS);
    if (regions < 1 || keys.compareTo(BigInteger.valueOf(regions)) < 0) {
      throw new IllegalArgumentException(
          hbaseName + " cannot make " + regions + " regions; give a number from 1 to " + keys);
    }
    long step = keys.divide(BigInteger.valueOf(regions)).longValue();
    return IntStream.range(1, regions).mapToObj(i -> key(step * i)).toList();
  }

  private RowKey key(long unsigned) {
    if (this == UNIFORM) {
      return RowKey.of(ByteBuffer.allocate(DIGITS).putLong(unsigned).array());
    }
    String digits = Long.toString(unsigned, radix);
    return RowKey.utf8("0".repeat(DIGITS - digits.length()) + digits);
  }
}
