package regionsim.keys.template;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The filters of the language, by name. */
final class Filters {
  private static final List<String> NUMERIC =
      List.of(
          "mod(16)",
          "mask(0x7fffffff)",
          "div(1000)",
          "floor(3600)",
          "abs",
          "invert",
          "bytes(8)",
          "date(yyyyMMddHH[, +08:00])");
  private static final List<String> TEXTUAL =
      List.of(
          "pad(8[, 0])",
          "rpad(24[, #])",
          "take(4)",
          "skip(4)",
          "reverse",
          "hex",
          "unhex",
          "flip",
          "number");
  private static final List<String> HASHES =
      List.of(
          "md5",
          "md5raw",
          "murmur2([0])",
          "murmur3([0])",
          "crc16",
          "crc32",
          "fnv",
          "hashcode",
          "bytehash",
          "salt(16)");

  private Filters() {}

  /** The filters that a call stands for: one, or several for a shorthand. */
  static List<Filter> of(FilterCall call, Shape input, UnaryOperator<String> literal) {
    Map<String, String> usages = new LinkedHashMap<>();
    for (List<String> family : List.of(NUMERIC, TEXTUAL, HASHES)) {
      family.forEach(usage -> usages.put(FilterCall.parse(usage).name(), usage));
    }
    String usage = usages.get(call.name());
    if (usage == null) {
      throw TemplateParser.unknown("filter", call.name(), usages.keySet());
    }
    FilterCall checked = call.like(usage);
    if (TEXTUAL.contains(usage)) {
      return List.of(TextFilters.of(checked, input, literal));
    }
    if (HASHES.contains(usage)) {
      return hash(checked);
    }
    if (!input.form().isNumeric()) {
      throw new IllegalArgumentException(
          call.name()
              + " needs a number but is given text or bytes; put number, or a hash that gives a"
              + " number such as crc32, before it");
    }
    return List.of(NumberFilters.of(checked));
  }

  private static List<Filter> hash(FilterCall call) {
    return switch (call.name()) {
      case "md5" -> List.of(Hashes.md5(), TextFilters.hex(Hashes.md5().shape()));
      case "md5raw" -> List.of(Hashes.md5());
      case "salt" ->
          List.of(
              Hashes.of("bytehash", 0),
              NumberFilters.mod(call.number(1, 256)),
              NumberFilters.abs(),
              NumberFilters.bytes(1));
      default -> {
        long seed = call.arguments().isEmpty() ? 0 : call.number(Integer.MIN_VALUE, 0xffffffffL);
        yield List.of(Hashes.of(call.name(), (int) seed));
      }
    };
  }
}
