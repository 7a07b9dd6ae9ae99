package regionsim.validation.load;

import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import regionsim.scenario.FamilySpec;

/** The values of one family's cells: its sample values end to end, or else random bytes. */
final class CellValues {
  private static final int RANDOM_BYTES = 1 << 20;

  private final byte[] source;
  private int position;

  CellValues(FamilySpec family) {
    String sample = family.blocks().sampleValues();
    source =
        sample.isEmpty() ? new byte[RANDOM_BYTES] : sample.getBytes(StandardCharsets.ISO_8859_1);
    if (sample.isEmpty()) {
      new SplittableRandom(1).nextBytes(source);
    }
  }

  /** Takes the bytes in turn, so that a block repeats none of them unless the sample is smaller. */
  byte[] next(int size) {
    byte[] value = new byte[size];
    for (int filled = 0; filled < size; ) {
      int length = Math.min(size - filled, source.length - position);
      System.arraycopy(source, position, value, filled, length);
      filled += length;
      position = (position + length) % source.length;
    }
    return value;
  }
}
