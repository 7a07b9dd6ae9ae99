package regionsim.imports.ruby;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Ruby's {@code from..to} and {@code from...to}, over whole numbers or strings of one length. */
record Range(Object from, Object to, boolean leavesOutEnd) {
  private static final List<String> ALPHABETS =
      List.of("0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ");

  /** The longest string whose place in its alphabet fits a long. */
  private static final int MAX_LETTERS = 12;

  List<Object> items(long step) {
    return items(BigInteger.valueOf(step));
  }

  List<Object> items(BigInteger step) {
    if (!(from instanceof String first)) {
      return numbers(Values.integer(from), Values.integer(to), step);
    }
    String last = Values.string(to);
    String alphabet =
        ALPHABETS.stream()
            .filter(letters -> (first + last).chars().allMatch(c -> letters.indexOf(c) >= 0))
            .filter(letters -> first.length() == last.length() && first.length() <= MAX_LETTERS)
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "a range of strings is read only if its ends have one length, and are all"
                            + " digits or all letters of one case"));
    List<Object> words = numbers(number(first, alphabet), number(last, alphabet), step);
    words.replaceAll(n -> word(Values.integer(n).longValue(), first.length(), alphabet));
    return words;
  }

  private List<Object> numbers(BigInteger first, BigInteger end, BigInteger step) {
    if (step.signum() == 0) {
      throw new IllegalArgumentException("a step cannot be 0");
    }
    List<Object> numbers = new ArrayList<>();
    int beyond = leavesOutEnd ? 0 : 1;
    for (BigInteger n = first; n.compareTo(end) * step.signum() < beyond; n = n.add(step)) {
      numbers.add(n);
      Budget.checkSize(numbers.size());
    }
    return numbers;
  }

  private static BigInteger number(String word, String alphabet) {
    return BigInteger.valueOf(
        word.chars()
            .mapToLong(alphabet::indexOf)
            .reduce(0, (sum, digit) -> sum * alphabet.length() + digit));
  }

  private static String word(long number, int length, String alphabet) {
    char[] word = new char[length];
    long rest = number;
    for (int i = length - 1; i >= 0; i--) {
      word[i] = alphabet.charAt((int) (rest % alphabet.length()));
      rest /= alphabet.length();
    }
    return new String(word);
  }
}
