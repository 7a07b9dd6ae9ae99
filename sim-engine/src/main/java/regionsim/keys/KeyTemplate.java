package regionsim.keys;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.LongFunction;
import regionsim.keys.model.KeyModel;
import regionsim.keys.model.RequestSchedule;
import regionsim.keys.model.RequestValues;
import regionsim.keys.model.RisingVariable;
import regionsim.keys.model.UniformDomain;
import regionsim.keys.model.Variable;
import regionsim.keys.rows.TemplateRows;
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
    return new TemplateSource(
        KeyModel.of(run.layout, run.requests),
        run.count,
        () -> new TemplateRows(run.layout, run.requests));
  }

  @Override
  public List<KeyPart> parts(Arrivals arrivals, long startEpochMillis, double duration) {
    Run run = run(arrivals, startEpochMillis, duration);
    return KeyPart.of(run.layout, run.requests);
  }

  /** About how many values each {@link #source} holds one by one, which is most of its cost. */
  public long heldValues() {
    TemplateParser parser = parser();
    ParsedTemplate layout = parser.parse();
    return KeyModel.heldValues(layout, variables(parser));
  }

  private record Run(ParsedTemplate layout, RequestValues requests, long count) {}

  private Run run(Arrivals arrivals, long startEpochMillis, double duration) {
    TemplateParser parser = parser();
    ParsedTemplate layout = parser.parse();
    long count =
        (long)
            Math.max(
                1, Math.min(RequestSchedule.MAX_REQUESTS, Math.ceil(arrivals.dueBefore(duration))));
    RequestSchedule schedule =
        new RequestSchedule(
            count, duration, startEpochMillis, arrivals::timeOf, arrivals::dueBefore);
    return new Run(layout, new RequestValues(variables(parser), schedule), count);
  }

  /** The parser knows the random salts once it has parsed. */
  private Map<String, Variable> variables(TemplateParser parser) {
    Map<String, Variable> variables = new HashMap<>();
    fields.forEach((name, field) -> variables.put(name, Fields.variable(field)));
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
