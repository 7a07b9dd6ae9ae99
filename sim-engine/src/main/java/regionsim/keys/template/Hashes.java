package regionsim.keys.template;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import java.util.zip.CRC32;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.MurmurHash2;
import org.apache.commons.codec.digest.MurmurHash3;
import regionsim.keys.template.Filter.Kind;

/** The hash filters. They see a number as its decimal text. */
final class Hashes {
  /** An eighth digit from the end moves a polynomial hash by more than its whole range. */
  private static final int RISING_DIGITS = 7;

  private Hashes() {}

  static Filter md5() {
    return new Filter(
        Kind.STRONG_HASH,
        new Shape(Form.BYTES, 16),
        value -> PartValue.of(DigestUtils.md5(value.bytes())),
        Hashes::identity,
        0,
        Long.MAX_VALUE);
  }

  /** A hash that gives a number. */
  static Filter of(String name, int seed) {
    return switch (name) {
      case "murmur2" ->
          signed(Kind.STRONG_HASH, v -> MurmurHash2.hash32(v.bytes(), v.text().length(), seed));
      case "murmur3" ->
          signed(
              Kind.STRONG_HASH, v -> MurmurHash3.hash32x86(v.bytes(), 0, v.text().length(), seed));
      case "crc16" -> numeric(Kind.WEAK_HASH, Hashes::crc16, 0, 0xffff);
      case "crc32" -> numeric(Kind.WEAK_HASH, Hashes::crc32, 0, 0xffffffffL);
      case "fnv" -> numeric(Kind.WEAK_HASH, Hashes::fnv, Long.MIN_VALUE, Long.MAX_VALUE);
      case "hashcode" -> signed(Kind.POLYNOMIAL_HASH, value -> value.decoded().hashCode());
      default -> signed(Kind.POLYNOMIAL_HASH, value -> Arrays.hashCode(value.bytes()));
    };
  }

  /** Gives each value a segment of its own, since a hash keeps no order at all. */
  static long identity(PartValue value) {
    return value.string() == null ? value.integer() : fnv(value);
  }

  /**
   * Names the run of numbers over which their polynomial hash rises and keeps its sign. It does
   * rise, because the digits after any one add less than that one's factor of 31.
   */
  static long risingRun(String digits, long hash) {
    int head = Math.max(0, digits.length() - RISING_DIGITS);
    long tail = 0;
    for (int i = head; i < digits.length(); i++) {
      tail = 31 * tail + digits.charAt(i);
    }
    long unwrapped = (int) (hash - tail) + tail;
    long start = identity(PartValue.of(digits.substring(0, head)));
    return FilterChain.combine(FilterChain.combine(start, digits.length()), unwrapped >> 31);
  }

  private static Filter signed(Kind kind, ToLongFunction<PartValue> hash) {
    return numeric(kind, hash, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static Filter numeric(Kind kind, ToLongFunction<PartValue> hash, long low, long high) {
    return new Filter(
        kind,
        Shape.NUMBER,
        value -> PartValue.of(hash.applyAsLong(value)),
        Hashes::identity,
        low,
        high);
  }

  /** CRC-16/XMODEM, which Redis Cluster uses. */
  private static long crc16(PartValue value) {
    int crc = 0;
    for (byte b : value.bytes()) {
      int folded = ((crc >> 8) ^ b) & 0xff;
      folded ^= folded >> 4;
      crc = ((crc << 8) ^ (folded << 12) ^ (folded << 5) ^ folded) & 0xffff;
    }
    return crc;
  }

  private static long crc32(PartValue value) {
    CRC32 crc = new CRC32();
    crc.update(value.bytes());
    return crc.getValue();
  }

  /** FNV-1a with 64 bits. */
  private static long fnv(PartValue value) {
    long hash = 0xCBF29CE484222325L;
    for (byte b : value.bytes()) {
      hash = (hash ^ (b & 0xff)) * 0x100000001B3L;
    }
    return hash;
  }
}
