package regionsim.imports.ruby;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Ruby's {@code sprintf} and {@code %}, for whole numbers and strings. */
final class Sprintf {
  private static final Pattern FIELD =
      Pattern.compile("(?s)%([-0]?)(\\d{0,4})(?:\\.(\\d{1,4}))?(.?)");

  private Sprintf() {}

  static String format(String format, List<Object> arguments, Budget budget) {
    Iterator<Object> rest = arguments.iterator();
    budget.text(format.length());
    String text =
        FIELD
            .matcher(format)
            .replaceAll(
                field -> {
                  String filled = field.group().equals("%%") ? "%" : fill(field, rest);
                  budget.text(filled.length());
                  return Matcher.quoteReplacement(filled);
                });
    Budget.checkSize(text.length());
    return text;
  }

  private static String fill(MatchResult field, Iterator<Object> rest) {
    if (!rest.hasNext()) {
      throw new IllegalArgumentException("the format has more fields than it is given values");
    }
    Object value = rest.next();
    int width = field.group(2).isEmpty() ? 0 : Integer.parseInt(field.group(2));
    String text;
    if (field.group(4).equals("s") && field.group(3) == null) {
      text = Values.text(value);
    } else {
      BigInteger number =
          value instanceof Double fraction ? MethodCall.whole(fraction) : Values.integer(value);
      String sign = number.signum() < 0 ? "-" : "";
      int digits =
          field.group(3) != null
              ? Integer.parseInt(field.group(3))
              : field.group(1).equals("0") ? width - sign.length() : 0;
      text = sign + StringUtils.leftPad(digits(number, field), digits, '0');
    }
    return field.group(1).equals("-")
        ? StringUtils.rightPad(text, width)
        : StringUtils.leftPad(text, width);
  }

  private static String digits(BigInteger number, MatchResult field) {
    // Ruby prints a negative number in another base as "..f6".
    return switch (number.signum() < 0 && !"diu".contains(field.group(4)) ? "" : field.group(4)) {
      case "d", "i", "u" -> number.abs().toString();
      case "x" -> number.toString(16);
      case "X" -> number.toString(16).toUpperCase(Locale.ROOT);
      case "o" -> number.toString(8);
      case "b" -> number.toString(2);
      default ->
          throw new IllegalArgumentException(
              "the format '" + field.group() + "' is not read for " + number);
    };
  }
}
