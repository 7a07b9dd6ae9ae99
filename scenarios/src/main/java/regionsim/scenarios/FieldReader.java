package regionsim.scenarios;

import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import regionsim.keys.Field;
import regionsim.scenario.Rate;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.YamlValue;
import regionsim.scenarios.values.Growths;
import regionsim.scenarios.values.Times;
import regionsim.settings.Quantity;

/** Reads {@code fields}. */
final class FieldReader {
  private static final Quantity<Long> NATURAL = Quantity.longCount(0, Long.MAX_VALUE);
  private static final Quantity<Long> COUNT = Quantity.longCount(1, Long.MAX_VALUE);
  private static final Quantity<Double> FRACTION = Quantity.number(0, 1);
  private static final Quantity<Double> WEIGHT = Quantity.number(0, 1e18);
  private static final long TWITTER_EPOCH = 1_288_834_974_657L;

  /** Each kind of field, and the other keys that its definition may have. */
  private static final Map<String, List<String>> KINDS =
      new TreeMap<>(
          Map.of(
              "sequence", List.of(),
              "uniform", List.of("grows"),
              "zipf", List.of("exponent", "grows"),
              "scrambled_zipf", List.of("exponent"),
              "hotspot", List.of("hot_values", "hot_requests"),
              "latest", List.of("grows", "exponent"),
              "choice", List.of(),
              "snowflake", List.of("epoch"),
              "sample", List.of("column", "separator")));

  /** Takes the place of a wrong definition, so that the rowkeys that name it are still checked. */
  private static final Field STAND_IN = new Field.Sequence(1);

  private final Path scenario;
  private final OffsetDateTime start;
  private final double age;
  private long roomForSamples = Runtime.getRuntime().maxMemory() / 2;

  /** Fields that grow have their stated counts {@code age} seconds before time zero. */
  FieldReader(Path scenario, OffsetDateTime start, double age) {
    this.age = age;
    this.scenario = scenario;
    this.start = start;
  }

  Map<String, Field> read(YamlValue block) {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (YamlValue field : block.entries()) {
      if (field.name().equals("time") || field.name().equals("random")) {
        field.error("rowkeys have a built-in source of this name; choose another");
      }
      fields.put(
          field.name(), field(field).flatMap(f -> field.parseName(f::checked)).orElse(STAND_IN));
    }
    return fields;
  }

  private Optional<Field> field(YamlValue field) {
    if (field.node() instanceof Node.Scalar word && word.text().equals("uuid")) {
      return Optional.of(new Field.Uuid());
    }
    List<String> kinds = KINDS.keySet().stream().filter(k -> field.has(k)).toList();
    List<String> keys = keysOf(kinds.size() == 1 ? kinds : KINDS.keySet());
    if (kinds.size() == 1) {
      if (field.has("grows") && !keys.contains("grows")) {
        field
            .get("grows")
            .error(
                "only uniform, zipf and latest can grow, and not "
                    + kinds.get(0)
                    + "; use one of those, with a hash in the rowkey to scatter its values");
        return Optional.empty();
      }
      field.allow(keys);
      return definition(field, field.get(kinds.get(0)));
    }
    if (kinds.isEmpty() && !keys.containsAll(field.keys()) && !field.keys().contains("uuid")) {
      field.allow(keys);
    } else {
      field.error(
          "expected one of "
              + String.join(", ", KINDS.keySet())
              + ", as in {uniform: 1000}, or just the word uuid");
    }
    return Optional.empty();
  }

  private static List<String> keysOf(Collection<String> kinds) {
    Stream<String> others = kinds.stream().flatMap(k -> KINDS.getOrDefault(k, List.of()).stream());
    return Stream.concat(kinds.stream(), others).distinct().toList();
  }

  private Optional<Field> definition(YamlValue field, YamlValue kind) {
    double exponent = field.get("exponent").as(Quantity.number(0, 10)).orElse(0.99);
    return switch (kind.name()) {
      case "sequence" -> kind.as(Quantity.longCount(0, 1L << 62)).map(Field.Sequence::new);
      case "uniform" -> uniform(kind).map(values -> growing(values, field));
      case "zipf" -> kind.as(COUNT).map(count -> growing(new Field.Zipf(count, exponent), field));
      case "scrambled_zipf" ->
          kind.as(COUNT).map(count -> new Field.ScrambledZipf(count, exponent));
      case "hotspot" -> {
        double values = field.get("hot_values").as(FRACTION).orElse(0.2);
        double requests = field.get("hot_requests").as(FRACTION).orElse(0.8);
        yield kind.as(COUNT).map(count -> new Field.Hotspot(count, values, requests));
      }
      case "latest" -> {
        double grows = field.require("grows", "100/s").as(Quantity.rate(1e9)).orElse(1.0);
        yield kind.as(Quantity.longCount(1, 1L << 60))
            .map(n -> new Field.Latest(n + (long) (grows * age), grows, exponent));
      }
      case "choice" -> choice(kind);
      case "snowflake" -> {
        long epoch = epoch(field.get("epoch"));
        yield kind.as(Quantity.count(1)).map(workers -> new Field.Snowflake(epoch, workers));
      }
      default ->
          SampleFile.read(field.get("sample"), field, scenario, roomForSamples).map(this::sampled);
    };
  }

  private Field growing(Field initial, YamlValue field) {
    return field
        .get("grows")
        .<Field>parseIfPresent(text -> growing(initial, text).after(age))
        .orElse(initial);
  }

  private static Field.Growing growing(Field initial, String text) {
    if (!text.contains("%")) {
      return new Field.Growing(initial, Quantity.rate(1e9).parse(text), 0);
    }
    Rate.Growth growth = Growths.parse(text);
    if (growth.share() < 0) {
      throw new IllegalArgumentException(
          "a field cannot lose values; to send fewer requests, give the workload a negative 'growth'");
    }
    return new Field.Growing(initial, 0, StrictMath.log1p(growth.share()) / growth.period());
  }

  private Field sampled(List<String> values) {
    roomForSamples -= values.stream().mapToLong(SampleFile::bytesOf).sum();
    return new Field.Sampled(values);
  }

  private static Optional<Field> uniform(YamlValue range) {
    if (!range.isList()) {
      return range.as(COUNT).map(count -> new Field.Uniform(0, count - 1));
    }
    List<Long> ends =
        range.items().stream().flatMap(end -> end.parse(NATURAL::parse).stream()).toList();
    if (ends.size() == 2 && range.items().size() == 2 && ends.get(0) <= ends.get(1)) {
      return Optional.of(new Field.Uniform(ends.get(0), ends.get(1)));
    }
    if (ends.size() == range.items().size()) {
      range.error(
          "expected the lowest and then the highest value, such as [100, 999], without commas in the numbers");
    }
    return Optional.empty();
  }

  private static Optional<Field> choice(YamlValue choice) {
    Map<String, Double> weights = new LinkedHashMap<>();
    if (choice.isMap()) {
      for (YamlValue entry : choice.entries()) {
        weights.put(entry.name(), entry.as(WEIGHT).orElse(1.0));
      }
    } else if (choice.isList()) {
      for (YamlValue item : choice.items()) {
        item.parseBytes(text -> text).ifPresent(text -> weights.merge(text, 1.0, Double::sum));
      }
    } else {
      choice.error("expected values, such as [eu, us], or weights, such as {eu: 3, us: 1}");
      return Optional.empty();
    }
    return Optional.of(new Field.Choice(weights));
  }

  /** A Snowflake id has 41 bits for the milliseconds since its epoch. */
  private long epoch(YamlValue epoch) {
    long millis = epoch.isPresent() ? Times.start(epoch).toInstant().toEpochMilli() : TWITTER_EPOCH;
    long age = start.toInstant().toEpochMilli() - millis;
    if (age < 0 || age >= 1L << 41) {
      epoch.error("must be within the 69 years before the scenario's start; give such a date");
    }
    return millis;
  }
}
