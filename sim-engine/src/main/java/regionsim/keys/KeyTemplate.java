package regionsim.keys;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import regionsim.keys.model.Domain;
import regionsim.keys.model.GrowingDomain;
import regionsim.keys.model.KeyModel;
import regionsim.keys.model.RequestSchedule;
import regionsim.keys.model.RequestValues;
import regionsim.keys.model.RisingVariable;
import regionsim.keys.model.UniformDomain;
import regionsim.keys.model.Variable;
import regionsim.keys.rows.RowModel;
import regionsim.keys.rows.TemplateRows;
import regionsim.keys.template.Filter;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.Shape;
import regionsim.keys.template.TemplateParser;

/** A rowkey as a scenario writes it, with the fields that it names. */
public record KeyTemplate(@Override String text, @Override Map<String, Field> fields)
    implements KeyScheme {
  /** Throws {@link IllegalArgumentException} with a message that says how to mend the text. */
  public static KeyTemplate parse(String text, Map<String, Field> fields) {
    Map<String, Field> named = new TreeMap<>();
    for (Part part : new KeyTemplate(text, fields).parser().parse().parts()) {
      part.names().stream()
          .filter(name -> !name.equals(TemplateParser.TIME) && fields.containsKey(name))
          .forEach(name -> named.put(name, fields.get(name)));
    }
    if (named.values().stream().filter(Field.Latest.class::isInstance).count() > 1) {
      throw new IllegalArgumentException("a rowkey can name only one latest field; drop the other");
    }
    return new KeyTemplate(text, Collections.unmodifiableMap(named));
  }

  @Override
  public LongFunction<RowKey> keys(
      Arrivals arrivals, long startEpochMillis, double duration, long seed) {
    Run run = run(arrivals, startEpochMillis, duration);
    SplittableRandom random = new SplittableRandom(seed);
    return ordinal -> RowKey.ofChars(run.layout.render(run.requests.draw(ordinal, random)));
  }

  @Override
  public KeySource source(Arrivals arrivals, long startEpochMillis, double duration) {
    Run run = run(arrivals, startEpochMillis, duration);
    Supplier<RowModel> rows = () -> new TemplateRows(run.narrowed(), run.requests);
    List<Field.Growing> growing =
        fields.values().stream()
            .filter(Field.Growing.class::isInstance)
            .map(Field.Growing.class::cast)
            .toList();
    if (growing.isEmpty()) {
      return run.source(rows);
    }
    List<GrowthStage> stages = GrowthStage.of(growing, arrivals, duration);
    return new GrowingSource(
        stages, i -> stage(run.requests.schedule(), stages.get(i).seconds()).source(rows));
  }

  @Override
  public List<KeyPart> parts(Arrivals arrivals, long startEpochMillis, double duration) {
    Run run = stage(schedule(arrivals, startEpochMillis, duration), 0);
    return KeyPart.of(run.narrowed(), run.requests);
  }

  /** Its {@link KeySource#rows} alone, which are much cheaper than the whole source. */
  public RowModel rows(Arrivals arrivals, long startEpochMillis, double duration) {
    Run run = run(arrivals, startEpochMillis, duration);
    return new TemplateRows(run.layout, run.requests);
  }

  /** A field that only hashes show, and that has too many values to try on a recorded key. */
  public Optional<String> hiddenField() {
    List<Part> parts = parser().parse().parts();
    return fields.keySet().stream()
        .filter(
            name ->
                parts.stream()
                    .filter(part -> part.names().contains(name))
                    .allMatch(part -> part.chain().has(Filter::hashes)))
        .filter(
            name ->
                !(Fields.variable(Objects.requireNonNull(fields.get(name)), 0)
                        instanceof Domain domain)
                    || domain instanceof GrowingDomain
                    || domain.count() > TemplateRows.SEARCHED)
        .findFirst();
  }

  public boolean hasTime() {
    return parser().parse().parts().stream()
        .anyMatch(part -> part.names().contains(TemplateParser.TIME));
  }

  /** About how many values each {@link #source} holds one by one, which is most of its cost. */
  public long heldValues() {
    TemplateParser parser = parser();
    ParsedTemplate layout = parser.parse();
    return KeyModel.heldValues(layout, variables(parser, 0));
  }

  private record Run(ParsedTemplate layout, RequestValues requests) {
    ParsedTemplate narrowed() {
      return HashedRanges.narrowed(layout, requests);
    }

    TemplateSource source(Supplier<RowModel> rows) {
      return new TemplateSource(narrowed(), requests, Double.POSITIVE_INFINITY, rows);
    }
  }

  private Run run(Arrivals arrivals, long startEpochMillis, double duration) {
    TemplateParser parser = parser();
    ParsedTemplate layout = parser.parse();
    return new Run(
        layout,
        new RequestValues(
            variables(parser, duration), schedule(arrivals, startEpochMillis, duration)));
  }

  /** A run in which the growing fields stay as they are at one moment. */
  private Run stage(RequestSchedule schedule, double seconds) {
    TemplateParser parser = parser();
    ParsedTemplate layout = parser.parse();
    Map<String, Variable> variables = variables(parser, seconds);
    variables.replaceAll(
        (name, variable) ->
            variable instanceof GrowingDomain growing ? growing.halted() : variable);
    return new Run(layout, new RequestValues(variables, schedule));
  }

  private static RequestSchedule schedule(
      Arrivals arrivals, long startEpochMillis, double duration) {
    long count =
        (long)
            Math.max(
                1, Math.min(RequestSchedule.MAX_REQUESTS, Math.ceil(arrivals.dueBefore(duration))));
    return new RequestSchedule(
        count, duration, startEpochMillis, arrivals::timeOf, arrivals::dueBefore);
  }

  /** The parser knows the random salts once it has parsed. */
  private Map<String, Variable> variables(TemplateParser parser, double seconds) {
    Map<String, Variable> variables = new HashMap<>();
    fields.forEach((name, field) -> variables.put(name, Fields.variable(field, seconds)));
    parser
        .salts()
        .forEach((name, bound) -> variables.put(name, UniformDomain.numbers(0, bound - 1)));
    variables.put(TemplateParser.TIME, new RisingVariable.Time());
    return variables;
  }

  TemplateParser parser() {
    Map<String, Shape> shapes = new HashMap<>();
    return new TemplateParser(
        text,
        fields.keySet(),
        name ->
            shapes.computeIfAbsent(
                name, n -> Fields.shape(n, Objects.requireNonNull(fields.get(n)))),
        Fields::bytes);
  }
}
