package regionsim.scenarios;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import regionsim.keys.Field;
import regionsim.scenarios.tree.Value;
import regionsim.settings.Quantity;

/** Reads {@code fields}. */
final class FieldReader {
  private static final Quantity<Long> NATURAL = Quantity.longCount(0, Long.MAX_VALUE);
  private static final Quantity<Long> COUNT = Quantity.longCount(1, Long.MAX_VALUE);

  /** Takes the place of a wrong definition, so that the rowkeys that name it are still checked. */
  private static final Field STAND_IN = new Field.Sequence(1);

  private FieldReader() {}

  static Map<String, Field> read(Value block) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Value field : block.entries()) {
      if (field.name().equals("time") || field.name().equals("random")) {
        field.error("rowkeys have a built-in source of this name; choose another");
      }
      fields.put(field.name(), field(field));
    }
    return fields;
  }

  private static Field field(Value field) {
    List<String> kinds =
        Stream.of("sequence", "uniform", "zipf").filter(k -> field.get(k).isPresent()).toList();
    if (kinds.size() != 1) {
      if (kinds.isEmpty()
          && field.keys().stream().anyMatch(k -> !k.matches("sequence|uniform|zipf|exponent"))) {
        field.allow("sequence", "uniform", "zipf", "exponent");
      } else {
        field.error("expected one of {sequence: 1}, {uniform: 1000} and {zipf: 1000}");
      }
      return STAND_IN;
    }
    Value value = field.get(kinds.get(0));
    if (value.name().equals("zipf")) {
      field.allow("zipf", "exponent");
      return new Field.Zipf(
          value.as(COUNT).orElse(1L),
          field.get("exponent").as(Quantity.number(0, 10)).orElse(0.99));
    }
    field.allow(value.name());
    return value.name().equals("uniform")
        ? uniform(value)
        : new Field.Sequence(value.as(Quantity.longCount(0, 1L << 62)).orElse(1L));
  }

  private static Field uniform(Value range) {
    if (!range.isList()) {
      return new Field.Uniform(0, range.as(COUNT).orElse(1L) - 1);
    }
    List<Long> ends =
        range.items().stream().flatMap(end -> end.parse(NATURAL::parse).stream()).toList();
    if (ends.size() == 2 && range.items().size() == 2 && ends.get(0) <= ends.get(1)) {
      return new Field.Uniform(ends.get(0), ends.get(1));
    }
    if (ends.size() == range.items().size()) {
      range.error(
          "expected the lowest and then the highest value, such as [100, 999], without commas in the numbers");
    }
    return STAND_IN;
  }
}
