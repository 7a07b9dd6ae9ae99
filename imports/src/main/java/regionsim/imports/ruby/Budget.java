package regionsim.imports.ruby;

/** Bounds the time and memory that a script can ask for. */
final class Budget {
  private static final int MAX_STEPS = 5_000_000;
  private static final int MAX_ITEMS = 100_000;
  private static final int CHARACTERS_IN_A_STEP = 8;

  private long spent;

  void spend(long steps) {
    spent += steps;
    if (spent > MAX_STEPS) {
      throw new IllegalArgumentException(
          "the script takes more than the limit of " + MAX_STEPS + " steps to work out");
    }
  }

  /** Charges for a list of this size, before it is made. */
  void list(long size) {
    checkSize(size);
    spend(size);
  }

  /** Charges for a string of this length, before it is made. */
  void text(long length) {
    checkSize(length);
    spend(length / CHARACTERS_IN_A_STEP);
  }

  static void checkSize(long size) {
    if (size > MAX_ITEMS) {
      throw new IllegalArgumentException(
          "a range, list or string is longer than the limit of " + MAX_ITEMS);
    }
  }
}
