package regionsim.keys.space;

/**
 * Consecutive values of one length, such as {@code 0a00_} to {@code 0bff_}, without a list of them:
 * a prefix, a number written with so many digits of an alphabet, and a suffix.
 */
public record ConsecutiveValues(
    String alphabet, String prefix, int digits, String suffix, long first, long count) {

  /** The values from one to another of the same length. Digits beyond 62 bits stay as they are. */
  public static ConsecutiveValues between(String low, String high, String alphabet, String suffix) {
    int start = 0;
    while (start < low.length() && low.charAt(start) == high.charAt(start)) {
      start++;
    }
    int end = start;
    long from = 0;
    long to = 0;
    for (long room = 1L << 62; end < low.length() && room >= alphabet.length(); end++) {
      int lowDigit = alphabet.indexOf(low.charAt(end));
      int highDigit = alphabet.indexOf(high.charAt(end));
      if (lowDigit < 0 || highDigit < 0) {
        break;
      }
      from = from * alphabet.length() + lowDigit;
      to = to * alphabet.length() + highDigit;
      room /= alphabet.length();
    }
    String rest = low.substring(end).concat(suffix);
    return new ConsecutiveValues(
        alphabet, low.substring(0, start), end - start, rest, from, to - from + 1);
  }

  int width() {
    return prefix.length() + digits + suffix.length();
  }

  public String value(long index) {
    char[] value = new char[width()];
    prefix.getChars(0, prefix.length(), value, 0);
    suffix.getChars(0, suffix.length(), value, prefix.length() + digits);
    long number = first + index;
    for (int i = prefix.length() + digits - 1; i >= prefix.length(); i--) {
      value[i] = alphabet.charAt((int) (number % alphabet.length()));
      number /= alphabet.length();
    }
    return new String(value);
  }

  /** How many of the values are below the bytes. */
  long rank(String bytes) {
    if (!bytes.startsWith(prefix)) {
      return bytes.compareTo(prefix) < 0 ? 0 : count;
    }
    long index = Math.max(0, Math.min(count - 1, nearest(bytes) - first));
    return value(index).compareTo(bytes) < 0 ? index + 1 : index;
  }

  ConsecutiveValues slice(long from, long to) {
    return new ConsecutiveValues(alphabet, prefix, digits, suffix, first + from, to - from);
  }

  /** The number next to the bytes, on either side, even if they leave the alphabet. */
  private long nearest(String bytes) {
    int radix = alphabet.length();
    long number = 0;
    int filler = -1;
    for (int i = prefix.length(); i < prefix.length() + digits; i++) {
      int digit = filler;
      if (filler < 0) {
        int c = i < bytes.length() ? bytes.charAt(i) : -1;
        digit = Math.max(0, Math.min(radix - 1, c - alphabet.charAt(0)));
        while (digit > 0 && alphabet.charAt(digit) > c) {
          digit--;
        }
        if (alphabet.charAt(digit) != c) {
          filler = alphabet.charAt(digit) < c ? radix - 1 : 0;
        }
      }
      number = number * radix + digit;
    }
    return number;
  }
}
