package regionsim.keys.template;

/** What a value is made of, which decides the filters that can take it. */
public enum Form {
  NUMBER,
  /** Decimal text, which may have leading zeros. */
  DIGITS,
  HEX,
  /** UTF-8. */
  TEXT,
  BYTES;

  public boolean isNumeric() {
    return this == NUMBER || this == DIGITS;
  }

  /** The digits of such values, in order. */
  public String alphabet() {
    if (isNumeric()) {
      return "0123456789";
    }
    if (this == HEX) {
      return "0123456789abcdef";
    }
    char[] all = new char[256];
    for (char c = 0; c < all.length; c++) {
      all[c] = c;
    }
    return new String(all);
  }
}
