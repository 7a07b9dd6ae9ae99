package regionsim.imports.ruby;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** One call of the methods with which scripts make their split keys. */
record MethodCall(
    String name, List<Object> arguments, Optional<UnaryOperator<Object>> block, Budget budget) {

  Object on(Object target) {
    if (name.equals("freeze")) {
      return target;
    }
    if (name.equals("to_s") && arguments.isEmpty()) {
      return Values.text(target);
    }
    if (target instanceof BigInteger number) {
      return onInteger(number);
    }
    if (target instanceof Double number) {
      return onFraction(number);
    }
    if (target instanceof String text) {
      budget.text(text.length());
      return onString(text);
    }
    if (target instanceof Map) {
      Map<Object, Object> hash = Values.map(target);
      budget.list(hash.size());
      return onHash(hash);
    }
    if (target instanceof Range range && name.equals("step")) {
      return each(range.items(Values.integer(argument(0))));
    }
    if (target instanceof List && name.equals("push")) {
      Values.list(target).addAll(arguments);
      return target;
    }
    if (!(target instanceof List || target instanceof Range)) {
      throw notRead(target);
    }
    List<Object> items = new ArrayList<>(Values.list(target));
    budget.list(items.size());
    return onList(items);
  }

  private Object onInteger(BigInteger number) {
    return switch (name) {
      case "to_i", "round", "floor", "ceil" -> withoutArguments(number);
      case "to_f" -> number.doubleValue();
      case "to_s" -> number.toString(radix());
      case "chr" -> {
        if (number.signum() < 0 || number.bitLength() > Byte.SIZE) {
          throw new IllegalArgumentException("'chr' takes 0 to 255, not " + number);
        }
        yield Character.toString(number.intValue());
      }
      case "times" -> each(new Range(BigInteger.ZERO, number, true).items(1));
      case "upto" -> each(upToArgument(number).items(1));
      case "downto" -> each(upToArgument(number).items(-1));
      case "step" -> each(upToArgument(number).items(Values.integer(argument(1))));
      default -> throw notRead(number);
    };
  }

  private Object onFraction(double number) {
    return withoutArguments(
        switch (name) {
          case "to_i" -> whole(number);
          case "floor" -> whole(Math.floor(number));
          case "ceil" -> whole(Math.ceil(number));
          case "round" ->
              whole(BigDecimal.valueOf(number).setScale(0, RoundingMode.HALF_UP).doubleValue());
          default -> throw notRead(number);
        });
  }

  private Object onString(String text) {
    return switch (name) {
      case "rjust" -> StringUtils.leftPad(text, width(), padding());
      case "ljust" -> StringUtils.rightPad(text, width(), padding());
      case "upcase" -> text.toUpperCase(Locale.ROOT);
      case "downcase" -> text.toLowerCase(Locale.ROOT);
      case "reverse" -> StringUtils.reverse(text);
      case "strip" -> text.trim();
      case "length", "size" -> BigInteger.valueOf(text.codePointCount(0, text.length()));
      case "to_i" -> number(text, arguments.isEmpty() ? 10 : radix());
      case "ord" ->
          BigInteger.valueOf(text.codePoints().findFirst().orElseThrow(() -> notRead(text)));
      case "hex" -> number(text, 16);
      case "chars" -> split(text, "");
      case "split" -> split(text, arguments.isEmpty() ? " " : Values.string(argument(0)));
      default -> throw notRead(text);
    };
  }

  private Object onHash(Map<Object, Object> hash) {
    return switch (name) {
      case "[]" -> hash.getOrDefault(Values.key(argument(0)), Values.NIL);
      case "merge" -> {
        hash.putAll(Values.map(argument(0)));
        budget.list(hash.size());
        yield hash;
      }
      case "each" -> {
        List<Object> pairs = new ArrayList<>();
        hash.forEach((key, value) -> pairs.add(pair(key, value)));
        yield each(pairs);
      }
      default -> throw notRead(hash);
    };
  }

  private Object onList(List<Object> items) {
    return switch (name) {
      case "to_a", "each" -> each(items);
      case "map", "collect" -> mapped(items);
      case "flat_map" -> Values.flatten(mapped(items), budget);
      case "select", "reject" -> {
        UnaryOperator<Object> test = block.orElseThrow(() -> notRead(items));
        items.removeIf(item -> Values.isTrue(test.apply(item)) == name.equals("reject"));
        yield items;
      }
      case "each_with_index" -> {
        List<Object> pairs = new ArrayList<>();
        items.forEach(item -> pairs.add(pair(item, BigInteger.valueOf(pairs.size()))));
        yield each(pairs);
      }
      case "product" -> product(items);
      case "sort" -> {
        items.sort((a, b) -> Operators.compare(a, b, budget));
        yield withoutBlock(items);
      }
      case "uniq" ->
          withoutBlock(new ArrayList<>(items.stream().map(Values::key).distinct().toList()));
      case "flatten" -> withoutArguments(Values.flatten(items, budget));
      case "length", "size" -> BigInteger.valueOf(items.size());
      case "join" ->
          Values.join(
              Values.flatten(items, budget),
              arguments.isEmpty() ? "" : Values.string(argument(0)),
              budget);
      case "drop" -> new ArrayList<>(items.subList(count(items), items.size()));
      case "take" -> new ArrayList<>(items.subList(0, count(items)));
      case "[]" -> slice(items);
      default -> throw notRead(items);
    };
  }

  private List<Object> mapped(List<Object> items) {
    items.replaceAll(block.orElseThrow(() -> notRead(items)));
    return items;
  }

  private Object product(List<Object> items) {
    if (arguments.size() != 1 || block.isPresent()) {
      throw notRead(items);
    }
    List<Object> others = Values.list(argument(0));
    List<Object> pairs = new ArrayList<>();
    for (Object item : items) {
      others.forEach(other -> pairs.add(pair(item, other)));
      Budget.checkSize(pairs.size());
    }
    return each(pairs);
  }

  private static List<Object> pair(Object first, Object second) {
    return new ArrayList<>(List.of(first, second));
  }

  private Object slice(List<Object> items) {
    if (arguments.size() != 1) {
      throw notRead(items);
    }
    if (!(argument(0) instanceof Range range)) {
      return Values.at(items, index(argument(0), items));
    }
    int from = index(range.from(), items);
    int to = Math.min(items.size(), index(range.to(), items) + (range.leavesOutEnd() ? 0 : 1));
    return from < 0 || from > items.size()
        ? Values.NIL
        : new ArrayList<>(items.subList(from, Math.max(from, to)));
  }

  private static int index(Object value, List<Object> items) {
    int index = Values.small(value);
    return index < 0 ? index + items.size() : index;
  }

  /** Without a block, the items stand for Ruby's enumerator. */
  private Object each(List<Object> items) {
    budget.list(items.size());
    block.ifPresent(body -> new ArrayList<>(items).replaceAll(body));
    return items;
  }

  static BigInteger whole(double number) {
    return Operators.bounded(BigDecimal.valueOf(number).toBigInteger());
  }

  private static BigInteger number(String digits, int radix) {
    if (digits.length() > 64 || !digits.chars().allMatch(c -> Character.digit(c, radix) >= 0)) {
      throw new IllegalArgumentException("a string is read as a number only if it is all digits");
    }
    return new BigInteger("0" + digits, radix);
  }

  private List<Object> split(String text, String separator) {
    budget.list(text.length());
    String[] parts =
        separator.equals(" ") ? StringUtils.split(text) : text.split(Pattern.quote(separator));
    return new ArrayList<>(text.isEmpty() ? List.of() : List.of(parts));
  }

  private Object argument(int index) {
    return Values.at(arguments, index);
  }

  private Object withoutArguments(Object result) {
    if (!arguments.isEmpty()) {
      throw new IllegalArgumentException("'" + name + "' is read only without arguments");
    }
    return result;
  }

  private Object withoutBlock(Object result) {
    if (block.isPresent()) {
      throw new IllegalArgumentException("'" + name + "' is read only without a block");
    }
    return result;
  }

  private Range upToArgument(BigInteger from) {
    return new Range(from, argument(0), false);
  }

  private int count(List<Object> items) {
    return Math.max(0, Math.min(items.size(), Values.small(argument(0))));
  }

  private int radix() {
    int radix = Values.small(argument(0));
    if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
      throw new IllegalArgumentException("a base is 2 to 36, not " + radix);
    }
    return radix;
  }

  private int width() {
    int width = Math.max(0, Values.small(argument(0)));
    budget.text(width);
    return width;
  }

  private String padding() {
    return arguments.size() > 1 ? Values.string(argument(1)) : " ";
  }

  private IllegalArgumentException notRead(Object target) {
    return new IllegalArgumentException(
        "the method '%s' is not read on %s; write its result out"
            .formatted(name, Values.kind(target)));
  }
}
