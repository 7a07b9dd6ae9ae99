package regionsim.imports.ruby;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a script's values as one type, or refuses with {@link IllegalArgumentException}. */
public final class Values {
  public static final Object NIL = Optional.empty();

  static final int MAX_DEPTH = 32;

  private Values() {}

  public static String string(Object value) {
    if (value instanceof String text) {
      return text;
    }
    throw mismatch("a string in quotes", value);
  }

  static BigInteger integer(Object value) {
    if (value instanceof BigInteger integer) {
      return integer;
    }
    throw mismatch("a whole number", value);
  }

  /** Reads a count or an index, which must fit an int. */
  public static int small(Object value) {
    if (integer(value).bitLength() >= Integer.SIZE - 1) {
      throw new IllegalArgumentException(value + " is too large here");
    }
    return integer(value).intValue();
  }

  @SuppressWarnings("unchecked")
  public static List<Object> list(Object value) {
    if (value instanceof Range range) {
      return range.items(1);
    }
    if (value instanceof List) {
      return (List<Object>) value;
    }
    throw mismatch("a list", value);
  }

  /** Returns a copy of a hash, from which the caller may remove the keys that it knows. */
  public static Map<Object, Object> map(Object value) {
    if (value instanceof Map<?, ?> map) {
      return new LinkedHashMap<>(map);
    }
    throw mismatch("{KEY => value}", value);
  }

  /** Ruby's {@code to_s}, of anything but a collection. */
  public static String text(Object value) {
    if (value instanceof Symbol symbol) {
      return symbol.name();
    }
    if (value instanceof Double number) {
      String digits = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
      return digits.contains(".") ? digits : digits + ".0";
    }
    if (value instanceof String || value instanceof BigInteger || value instanceof Boolean) {
      return value.toString();
    }
    throw mismatch("a string or a number", value);
  }

  static boolean isTrue(Object value) {
    return !value.equals(false) && !value.equals(NIL);
  }

  public static Object at(List<Object> values, int index) {
    return index >= 0 && index < values.size() ? values.get(index) : NIL;
  }

  /** The items of nested lists, in order. */
  public static List<Object> flatten(List<Object> values) {
    return flatten(values, new Budget());
  }

  static List<Object> flatten(List<Object> values, Budget budget) {
    List<Object> flat = new ArrayList<>();
    flatten(values, flat, 0, budget);
    return flat;
  }

  private static void flatten(List<Object> values, List<Object> flat, int depth, Budget budget) {
    checkDepth(depth);
    budget.spend(values.size());
    for (Object value : values) {
      if (value instanceof List) {
        flatten(list(value), flat, depth + 1, budget);
      } else {
        flat.add(value);
        Budget.checkSize(flat.size());
      }
    }
  }

  static void checkDepth(int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalArgumentException("a value is nested deeper than the limit of " + MAX_DEPTH);
    }
  }

  /** Builds a hash from a list in which keys and values alternate. */
  static Map<Object, Object> hash(List<Object> pairs) {
    Map<Object, Object> hash = new LinkedHashMap<>();
    for (int i = 0; i < pairs.size(); i += 2) {
      hash.put(key(pairs.get(i)), pairs.get(i + 1));
    }
    return hash;
  }

  static Object key(Object value) {
    return value instanceof Symbol || value instanceof BigInteger ? value : string(value);
  }

  static String join(List<Object> values, String separator, Budget budget) {
    List<String> texts = values.stream().map(Values::text).toList();
    budget.text(texts.stream().mapToLong(text -> text.length() + separator.length()).sum());
    return String.join(separator, texts);
  }

  private static IllegalArgumentException mismatch(String wanted, Object value) {
    return new IllegalArgumentException("expected " + wanted + ", not " + kind(value));
  }

  static String kind(Object value) {
    if (value instanceof Number || value instanceof Boolean) {
      return value.toString();
    }
    if (value instanceof List || value instanceof Range) {
      return "a list";
    }
    if (value instanceof String) {
      return "a string";
    }
    return value instanceof Map ? "a hash" : value instanceof Symbol ? "a symbol" : "nil";
  }
}
