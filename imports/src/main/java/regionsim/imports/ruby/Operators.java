package regionsim.imports.ruby;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Ruby's operators. Whole numbers do not overflow, and their division rounds down. */
final class Operators {
  private static final int MAX_BITS = 256;
  private static final Map<String, IntPredicate> COMPARISONS =
      Map.of(
          "==", order -> order == 0,
          "!=", order -> order != 0,
          "<", order -> order < 0,
          "<=", order -> order <= 0,
          ">", order -> order > 0,
          ">=", order -> order >= 0);

  private Operators() {}

  static Object apply(Object left, String operator, Object right, Budget budget) {
    if (operator.startsWith("..")) {
      return new Range(Values.key(left), Values.key(right), operator.length() == 3);
    }
    IntPredicate comparison = COMPARISONS.get(operator);
    if (comparison != null) {
      return comparison.test(compare(left, right, budget));
    }
    if (left instanceof BigInteger a && right instanceof BigInteger b) {
      return bounded(ofIntegers(a, operator, b));
    }
    if (left instanceof Number a && right instanceof Number b) {
      double result = ofFractions(a.doubleValue(), operator, b.doubleValue());
      if (!Double.isFinite(result)) {
        throw tooLarge();
      }
      return result;
    }
    if (left instanceof String text) {
      return ofString(text, operator, right, budget);
    }
    if (left instanceof List && operator.equals("<<")) {
      Values.list(left).add(right);
      return left;
    }
    if (left instanceof List && operator.equals("+")) {
      List<Object> both = new ArrayList<>(Values.list(left));
      both.addAll(Values.list(right));
      budget.list(both.size());
      return both;
    }
    throw notRead(operator, Values.kind(left) + " and " + Values.kind(right));
  }

  /** Compares two strings, or else two whole numbers. */
  static int compare(Object left, Object right, Budget budget) {
    if (left instanceof String text) {
      budget.text(text.length());
      return text.compareTo(Values.string(right));
    }
    budget.spend(1);
    return Values.integer(left).compareTo(Values.integer(right));
  }

  static BigInteger bounded(BigInteger number) {
    if (number.bitLength() > MAX_BITS) {
      throw tooLarge();
    }
    return number;
  }

  private static BigInteger ofIntegers(BigInteger a, String operator, BigInteger b) {
    return switch (operator) {
      case "+" -> a.add(b);
      case "-" -> a.subtract(b);
      case "*" -> a.multiply(b);
      case "/" -> a.subtract(modulo(a, b)).divide(b);
      case "%" -> modulo(a, b);
      case "&" -> a.and(b);
      case "<<" -> a.shiftLeft(exponent(b));
      case ">>" -> a.shiftRight(exponent(b));
      default -> a.pow(exponent(b));
    };
  }

  /** In Ruby a remainder has the sign of the divisor. */
  private static BigInteger modulo(BigInteger a, BigInteger b) {
    if (b.signum() == 0) {
      throw new IllegalArgumentException("divides by 0");
    }
    return b.signum() > 0 ? a.mod(b) : a.negate().mod(b.negate()).negate();
  }

  private static int exponent(BigInteger number) {
    if (number.signum() < 0 || Values.small(number) > MAX_BITS) {
      throw new IllegalArgumentException("a power or a shift is read from 0 to " + MAX_BITS);
    }
    return number.intValue();
  }

  private static double ofFractions(double a, String operator, double b) {
    return switch (operator) {
      case "+" -> a + b;
      case "-" -> a - b;
      case "*" -> a * b;
      case "/" -> a / b;
      case "**" -> StrictMath.pow(a, b);
      default -> throw notRead(operator, "fractions");
    };
  }

  private static String ofString(String text, String operator, Object right, Budget budget) {
    return switch (operator) {
      case "+" -> Values.join(List.of(text, Values.string(right)), "", budget);
      case "%" ->
          Sprintf.format(text, right instanceof List ? Values.list(right) : List.of(right), budget);
      case "*" -> {
        budget.text((long) text.length() * Math.max(0, Values.small(right)));
        yield text.repeat(Values.small(right));
      }
      default -> throw notRead(operator, "a string");
    };
  }

  private static IllegalArgumentException notRead(String operator, String operands) {
    return new IllegalArgumentException(
        "'" + operator + "' is not read on " + operands + "; write the result out");
  }

  private static IllegalArgumentException tooLarge() {
    return new IllegalArgumentException("a number is past the limit of " + MAX_BITS + " bits");
  }
}
