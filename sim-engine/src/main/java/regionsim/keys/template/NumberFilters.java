package regionsim.keys.template;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import regionsim.keys.template.Filter.Kind;

/** The filters that take a number. They compute as Java does with a {@code long}. */
final class NumberFilters {
  private NumberFilters() {}

  static Filter of(FilterCall call) {
    return switch (call.name()) {
      case "mod" -> mod(call.number(1, Long.MAX_VALUE));
      case "mask" -> mask(call);
      case "div", "floor" -> {
        long step = call.number(1, Long.MAX_VALUE);
        long scale = call.name().equals("floor") ? step : 1;
        yield arithmetic(Kind.COARSE, n -> Math.floorDiv(n, step) * scale);
      }
      case "abs" -> abs();
      case "invert" -> arithmetic(Kind.EXACT, n -> Long.MAX_VALUE - n);
      case "bytes" -> bytes((int) call.number(1, Long.BYTES));
      default -> DateFilter.of(call);
    };
  }

  static Filter mod(long modulus) {
    return new Filter(
        Kind.WRAP,
        Shape.NUMBER,
        value -> PartValue.of(value.number() % modulus),
        value -> value.number() / modulus,
        1 - modulus,
        modulus - 1);
  }

  static Filter abs() {
    return arithmetic(Kind.COARSE, Math::abs);
  }

  static Filter bytes(int count) {
    int shift = Math.min(Long.SIZE - 1, Byte.SIZE * count);
    return new Filter(
        count == Long.BYTES ? Kind.EXACT : Kind.WRAP,
        new Shape(Form.BYTES, count),
        value -> {
          byte[] all = ByteBuffer.allocate(Long.BYTES).putLong(value.number()).array();
          return PartValue.of(Arrays.copyOfRange(all, Long.BYTES - count, Long.BYTES));
        },
        value -> value.number() >> shift,
        0,
        (1L << shift) - 1);
  }

  private static Filter mask(FilterCall call) {
    long mask = call.number(1, Long.MAX_VALUE);
    if ((mask & (mask + 1)) != 0) {
      throw call.error("keeps the low bits, so it needs a power of two minus one");
    }
    return new Filter(
        Kind.WRAP,
        Shape.NUMBER,
        value -> PartValue.of(value.number() & mask),
        value -> value.number() & ~mask,
        0,
        mask);
  }

  private static Filter arithmetic(Kind kind, LongUnaryOperator function) {
    return new Filter(
        kind,
        Shape.NUMBER,
        value -> PartValue.of(function.applyAsLong(value.number())),
        value -> value.number() < 0 ? -1 : 0);
  }
}
