package regionsim.keys;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** An immutable rowkey, ordered as HBase orders rows: by unsigned bytes. */
public final class RowKey implements Comparable<RowKey> {
  public static final RowKey EMPTY = new RowKey(new byte[0]);

  private final byte[] bytes;

  private RowKey(byte[] bytes) {
    this.bytes = bytes;
  }

  public static RowKey of(byte[] bytes) {
    return new RowKey(bytes.clone());
  }

  public static RowKey utf8(String text) {
    return new RowKey(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Reads {@code \xNN} as one byte, in either case, and everything else as UTF-8. */
  public static RowKey parse(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int from = 0;
    for (int at = text.indexOf("\\x"); at >= 0; at = text.indexOf("\\x", from)) {
      bytes.writeBytes(text.substring(from, at).getBytes(StandardCharsets.UTF_8));
      from = Math.min(at + 4, text.length());
      String digits = text.substring(at + 2, from);
      if (digits.length() < 2 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
        throw new IllegalArgumentException(
            "'\\x"
                + digits
                + "' is not a byte; write two hex digits, as in \\x0A, or \\x5C for a backslash");
      }
      bytes.write(HexFormat.fromHexDigits(digits));
    }
    bytes.writeBytes(text.substring(from).getBytes(StandardCharsets.UTF_8));
    return new RowKey(bytes.toByteArray());
  }

  /**
   * The short key that an HFile's index holds between two rows in order, and so the key at which a
   * region splits. It is above {@code before} and at most {@code after}, unless they are equal.
   */
  public static RowKey separator(RowKey before, RowKey after) {
    int differsAt = Arrays.mismatch(before.bytes, after.bytes);
    if (differsAt < 0) {
      return after;
    }
    byte[] key = Arrays.copyOf(before.bytes, differsAt + 1);
    if (differsAt < before.length()) {
      key[differsAt]++;
    }
    return new RowKey(key);
  }

  /** Reads one char as one byte, which is how the template language and the key space hold keys. */
  public static RowKey ofChars(String chars) {
    return new RowKey(chars.getBytes(StandardCharsets.ISO_8859_1));
  }

  public String toChars() {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  public byte[] toBytes() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  public boolean isEmpty() {
    return bytes.length == 0;
  }

  @Override
  public int compareTo(RowKey other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowKey key && Arrays.equals(bytes, key.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  /** The key as HBase's {@code Bytes.toStringBinary} prints it. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (byte b : bytes) {
      if (b >= ' ' && b <= '~' && b != '\\') {
        text.append((char) b);
      } else {
        HexFormat.of().withUpperCase().toHexDigits(text.append("\\x"), b);
      }
    }
    return text.toString();
  }
}
