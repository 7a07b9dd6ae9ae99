package regionsim.oracle;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import regionsim.keys.RowKey;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartValue;
import regionsim.keys.template.TemplateParser;

/** A rowkey's bytes, one char for each, with the template and the values that made it. */
record RealKey(String bytes, Maker maker, Map<String, PartValue> values) {
  private static final Maker GIVEN =
      new Maker("{key}", Map.of("key", FieldDraw.choice()), new Random(0));

  /** A key of a trace. */
  static RealKey given(String bytes) {
    return new RealKey(bytes, GIVEN, Map.of("key", PartValue.of(bytes)));
  }

  boolean isGiven() {
    return maker.equals(GIVEN);
  }

  /** Makes the keys of one operation. Only the template's filters are the engine's. */
  static final class Maker {
    private final ParsedTemplate template;
    private final Map<String, Long> salts;

    /** The leading part, if it hashes a sequence or a latest field. */
    private final List<Part> hashingCount;

    private final Map<String, FieldDraw.Values> draws = new TreeMap<>();

    /** Whether some fields decide a part, by the part and the fields. */
    private final Map<String, Boolean> decided = new HashMap<>();

    Maker(String rowkey, Map<String, FieldDraw> fields, Random random) {
      TemplateParser parser =
          new TemplateParser(
              rowkey,
              fields.keySet(),
              name -> Objects.requireNonNull(fields.get(name)).shape(),
              text -> RowKey.parse(text).toChars());
      template = parser.parse();
      salts = parser.salts();
      hashingCount =
          template.parts().stream()
              .limit(1)
              .filter(part -> !part.sweeps())
              .filter(
                  part ->
                      part.names().stream()
                          .anyMatch(name -> fields.containsKey(name) && fields.get(name).counts()))
              .toList();
      fields.forEach((name, field) -> draws.put(name, field.values().apply(random)));
      salts.forEach((name, n) -> draws.put(name, (i, time) -> PartValue.of(random.nextLong(n))));
      draws.put(TemplateParser.TIME, (i, time) -> PartValue.of(Sketch.millis(time)));
      draws
          .keySet()
          .retainAll(template.parts().stream().flatMap(part -> part.names().stream()).toList());
    }

    RealKey next(long ordinal, double time) {
      Map<String, PartValue> values = new HashMap<>(4);
      draws.forEach((name, draw) -> values.put(name, draw.next(ordinal, time)));
      return new RealKey(template.render(values::get), this, values);
    }

    boolean names(Collection<String> fields) {
      return draws.keySet().containsAll(fields);
    }
  }

  /**
   * What a caller can build of a key.
   *
   * @param prefixes one, or one for each value of a leading random salt
   * @param whole whether they are whole keys
   * @param pinned whether all that the caller knows is in them, so that it needs no filter
   */
  record Known(List<String> prefixes, boolean whole, boolean pinned) {}

  /** With {@code all} the caller knows every field and the time, as in a plain get. */
  Known knowing(List<String> by, boolean all) {
    List<Part> parts = maker.template.parts();
    List<String> prefixes = new ArrayList<>(List.of(maker.template.prefix()));
    int next = 0;
    if (!parts.isEmpty() && maker.salts.containsKey(parts.get(0).names().get(0))) {
      Part salt = parts.get(next++);
      prefixes.clear();
      for (long n = 0; n < Objects.requireNonNull(maker.salts.get(salt.names().get(0))); n++) {
        PartValue value = PartValue.of(n);
        prefixes.add(maker.template.prefix() + salt.render(name -> value));
      }
    }
    int firstKnown = next;
    for (; next < parts.size() && knows(parts.get(next), by, all); next++) {
      String text = parts.get(next).render(values::get);
      prefixes.replaceAll(prefix -> prefix + text);
    }
    if (!all && (next == firstKnown || by.isEmpty())) {
      // The key is of no help, so the scan meets every writer's rows.
      return new Known(List.of(""), false, by.isEmpty());
    }
    List<Part> rest = parts.subList(next, parts.size());
    return new Known(
        prefixes,
        rest.isEmpty(),
        rest.stream().flatMap(part -> part.names().stream()).noneMatch(by::contains));
  }

  /** Where a scan of the rows since a time can start: at that time, if the keys begin with it. */
  String startSince(double time) {
    Part first = maker.template.parts().get(0);
    boolean rises =
        maker.template.prefix().isEmpty()
            && first.text().matches("\\{time(\\|(div|floor)\\(\\d+\\))?}");
    return rises && time > 0 ? first.render(name -> PartValue.of(Sketch.millis(time))) : "";
  }

  private boolean knows(Part part, List<String> by, boolean all) {
    return all
        ? part.names().stream().noneMatch(maker.salts::containsKey)
        : by.containsAll(part.names())
            || maker.decided.computeIfAbsent(
                part.text() + by, unused -> ignoresOtherFields(part, by));
  }

  /** A hash of a range of the key's bytes need not reach all the fields that follow it. */
  private boolean ignoresOtherFields(Part part, List<String> by) {
    String own = part.render(values::get);
    return part.names().stream().anyMatch(by::contains)
        && IntStream.range(0, 32)
            .mapToObj(i -> maker.next(i * 997L, i * 1000.7).values)
            .map(other -> part.render(name -> (by.contains(name) ? values : other).get(name)))
            .allMatch(own::equals);
  }

  /** The input from a sequence or a latest field that a leading hash throws onto some server. */
  List<PartValue> hashedCount() {
    return maker.hashingCount.stream().map(part -> part.source().value(values::get)).toList();
  }

  /** The same key with some fields' values taken from another. */
  RealKey with(RealKey other, Collection<String> fields) {
    Map<String, PartValue> mixed = new HashMap<>(values);
    fields.forEach(name -> mixed.put(name, Objects.requireNonNull(other.values.get(name))));
    return new RealKey(maker.template.render(mixed::get), maker, mixed);
  }

  /** Whether the other has the same value for each of its fields. No read asks by the time. */
  boolean hasFieldsOf(RealKey other) {
    return values.entrySet().stream()
        .allMatch(
            each ->
                each.getKey().equals(TemplateParser.TIME)
                    || each.getValue().equals(other.values.get(each.getKey())));
  }

  /**
   * Whether the other has the same values of some fields. If it was made from fields of other
   * names, a filter still finds the same bytes in their place.
   */
  boolean agreesWith(RealKey other, List<String> fields) {
    if (other.values.keySet().containsAll(fields)) {
      return fields.stream()
          .allMatch(field -> Objects.equals(values.get(field), other.values.get(field)));
    }
    Function<String, PartValue> mixed =
        name ->
            (fields.contains(name) || !other.values.containsKey(name) ? values : other.values)
                .get(name);
    return !other.isGiven() && maker.template.render(mixed).equals(other.bytes);
  }
}
