package regionsim.keys.template;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** What passes from one filter to the next: a number, or the bytes in {@code string}. */
public record PartValue(long integer, @Nullable String string) {
  public static PartValue of(long number) {
    return new PartValue(number, null);
  }

  public static PartValue of(String bytes) {
    return new PartValue(0, bytes);
  }

  public static PartValue of(byte[] bytes) {
    return of(new String(bytes, StandardCharsets.ISO_8859_1));
  }

  static PartValue utf8(String text) {
    return of(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The bytes as they stand in a key; a number prints in decimal. */
  public String text() {
    return string == null ? Long.toString(integer) : string;
  }

  public byte[] bytes() {
    return text().getBytes(StandardCharsets.ISO_8859_1);
  }

  /** The number, or the one that the digits spell, whatever padding is around them. */
  public long number() {
    if (string == null) {
      return integer;
    }
    long number = 0;
    for (int i = 0; i < string.length(); i++) {
      int digit = Character.digit(string.charAt(i), 10);
      number = digit < 0 ? number : number * 10 + digit;
    }
    return string.startsWith("-") ? -number : number;
  }

  String decoded() {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  /** The length with the number's sign. Numbers sort as text only while both stay the same. */
  long signedLength() {
    return integer < 0 ? -text().length() : text().length();
  }
}
