package regionsim.reports.data;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import regionsim.studies.compare.Unit;

/** Values as the data files spell them, in every locale. */
final class Cells {
  /** Where a spreadsheet sees a formula begin. In many locales a semicolon starts a cell too. */
  private static final Pattern FORMULA = Pattern.compile("((?:^|;)[\\s\"]*)([=+@-])");

  private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+");

  private Cells() {}

  /**
   * Text that no spreadsheet evaluates. The offending sign becomes {@code \xNN}, which HBase's
   * shell and {@code Bytes.toBytesBinary} read back as the same key.
   */
  static String text(Object value) {
    String text = value.toString();
    if (NEGATIVE_NUMBER.matcher(text).matches()) {
      return text;
    }
    return FORMULA
        .matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    match.group(1)
                        + String.format(Locale.ROOT, "\\x%02X", (int) match.group(2).charAt(0))));
  }

  /** The cell is empty for NaN and for the negative figures that stand for "does not apply". */
  static String decimal(double value, int places) {
    return value >= 0
        ? BigDecimal.valueOf(Math.round(value * Math.pow(10, places)), places).toPlainString()
        : "";
  }

  /** A signed number to six digits or the unit, whichever is finer; empty unless it is finite. */
  static String exact(double value) {
    if (!Double.isFinite(value) || Math.abs(value) >= 1e6) {
      return Double.isFinite(value) ? Long.toString(Math.round(value)) : "";
    }
    return BigDecimal.valueOf(value).round(new MathContext(6)).stripTrailingZeros().toPlainString();
  }

  static String of(Unit unit, double value) {
    return switch (unit) {
      case LATENCY -> millis(value);
      case SECONDS, AMOUNT -> decimal(value, 3);
      case SHARE -> decimal(value, 4);
      case BYTES, BYTES_A_REQUEST, COUNT -> whole(value);
    };
  }

  static String whole(double value) {
    return value >= 0 ? Long.toString(Math.round(value)) : "";
  }

  static String millis(double seconds) {
    return decimal(seconds * 1000, 3);
  }

  /** Seconds to the millisecond, without trailing zeros. */
  static String seconds(double value) {
    return BigDecimal.valueOf(Math.round(value * 1000), 3).stripTrailingZeros().toPlainString();
  }
}
