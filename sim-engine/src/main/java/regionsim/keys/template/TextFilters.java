package regionsim.keys.template;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.function.UnaryOperator;
import regionsim.keys.template.Filter.Kind;

/** The filters that take bytes. They see a number as its decimal text. */
final class TextFilters {
  private TextFilters() {}

  static Filter of(FilterCall call, Shape input, UnaryOperator<String> literal) {
    Form form = printed(input);
    Shape same = new Shape(form, input.width());
    return switch (call.name()) {
      case "pad", "rpad" -> pad(call, same, literal);
      case "take" -> take(input, (int) call.number(1, TemplateParser.MAX_ROW_LENGTH));
      case "skip" -> {
        int count = (int) call.number(1, TemplateParser.MAX_ROW_LENGTH);
        if (count >= input.width()) {
          throw call.error("leaves none of the " + input.width() + " bytes");
        }
        yield skip(input, count);
      }
      case "reverse" ->
          new Filter(Kind.REVERSE, same, value -> reverse(value, form), Hashes::identity);
      case "hex" -> hex(input);
      case "unhex" -> unhex(call, input);
      case "flip" -> flip(call, input);
      default -> number(form);
    };
  }

  static Filter hex(Shape input) {
    if (input.form() == Form.NUMBER) {
      return new Filter(
          Kind.EXACT,
          new Shape(Form.HEX, 2 * Long.BYTES),
          value -> PartValue.of(Long.toHexString(value.number())),
          value -> value.number() < 0 ? -1 : 0);
    }
    return new Filter(
        Kind.EXACT,
        new Shape(Form.HEX, 2 * input.width()),
        value -> PartValue.of(HexFormat.of().formatHex(value.bytes())),
        PartValue::signedLength);
  }

  private static Filter pad(FilterCall call, Shape input, UnaryOperator<String> literal) {
    int width = (int) call.number(1, TemplateParser.MAX_ROW_LENGTH);
    boolean left = call.name().equals("pad");
    String usual = left ? "0" : "\0";
    String fill = call.arguments().size() > 1 ? literal.apply(call.arguments().get(1)) : usual;
    if (fill.length() != 1) {
      throw call.error("fills with one byte, such as # or \\x20");
    }
    boolean zeros = left && fill.equals("0");
    return new Filter(
        Kind.EXACT,
        new Shape(input.form(), Math.max(width, input.width())),
        value -> {
          String text = value.text();
          String filling = fill.repeat(Math.max(0, width - text.length()));
          if (zeros && value.integer() < 0) {
            return PartValue.of("-".concat(filling).concat(text.substring(1)));
          }
          return PartValue.of(left ? filling.concat(text) : text.concat(filling));
        },
        value -> {
          long length = value.signedLength();
          boolean aligned = zeros && value.string() == null && Math.abs(length) <= width;
          return aligned ? Long.signum(length) : length;
        });
  }

  private static Form printed(Shape input) {
    return input.form() == Form.NUMBER ? Form.DIGITS : input.form();
  }

  static Filter skip(Shape input, int count) {
    return new Filter(
        Kind.TAIL,
        new Shape(printed(input), input.width() - count),
        value -> PartValue.of(value.text().substring(Math.min(count, value.text().length()))),
        value ->
            FilterChain.combine(
                value.signedLength(), Hashes.identity(PartValue.of(take(value.text(), count)))));
  }

  static Filter take(Shape input, int count) {
    return new Filter(
        Kind.COARSE,
        new Shape(printed(input), Math.min(count, input.width())),
        value -> PartValue.of(take(value.text(), count)),
        PartValue::signedLength);
  }

  private static String take(String text, int count) {
    return text.substring(0, Math.min(count, text.length()));
  }

  private static PartValue reverse(PartValue value, Form form) {
    if (form == Form.TEXT) {
      return PartValue.utf8(new StringBuilder(value.decoded()).reverse().toString());
    }
    return PartValue.of(new StringBuilder(value.text()).reverse().toString());
  }

  private static Filter unhex(FilterCall call, Shape input) {
    if (input.form() != Form.HEX) {
      throw new IllegalArgumentException(
          call.name() + " needs hex digits; use it on a uuid field or after hex or md5");
    }
    return new Filter(
        Kind.EXACT,
        new Shape(Form.BYTES, (input.width() + 1) / 2),
        value -> {
          String digits = hexDigits(value);
          return PartValue.of(
              HexFormat.of().parseHex("0".repeat(digits.length() % 2).concat(digits)));
        },
        PartValue::signedLength);
  }

  private static Filter flip(FilterCall call, Shape input) {
    if (input.form() != Form.BYTES) {
      throw new IllegalArgumentException(
          call.name() + " turns the sign bit of a binary number; put bytes(8) before it");
    }
    return new Filter(
        Kind.EXACT,
        input,
        value -> {
          byte[] bytes = value.bytes();
          if (bytes.length > 0) {
            bytes[0] ^= Byte.MIN_VALUE;
          }
          return PartValue.of(bytes);
        },
        value -> value.text().isEmpty() ? 0 : value.text().charAt(0) >> 7);
  }

  private static Filter number(Form form) {
    UnaryOperator<PartValue> read =
        value -> {
          if (form == Form.DIGITS) {
            return PartValue.of(value.number());
          }
          if (form == Form.HEX) {
            return PartValue.of(
                HexFormat.fromHexDigitsToLong(take(hexDigits(value), 2 * Long.BYTES)));
          }
          byte[] leading = PartValue.of(take(value.text(), Long.BYTES)).bytes();
          return PartValue.of(new BigInteger(1, leading).longValue());
        };
    return new Filter(
        Kind.COARSE,
        Shape.NUMBER,
        read,
        value -> FilterChain.combine(value.signedLength(), read.apply(value).number() >> 63));
  }

  private static String hexDigits(PartValue value) {
    StringBuilder digits = new StringBuilder();
    value.text().chars().filter(HexFormat::isHexDigit).forEach(digits::appendCodePoint);
    return digits.isEmpty() ? "0" : digits.toString();
  }
}
