package regionsim.keys.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import regionsim.keys.model.Cardinality;
import regionsim.keys.model.Domain;
import regionsim.keys.model.RequestValues;
import regionsim.keys.template.Filter;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;
import regionsim.keys.template.PartValue;

/** The rows of a template's requests. */
public final class TemplateRows implements RowModel {
  /** A trace's hashed keys are looked up among so many of a field's first values. */
  public static final int SEARCHED = 1 << 20;

  /** Behind a hash with this many outputs, a key's place says nothing of its values. */
  private static final double SCATTERING = 4096;

  private final ParsedTemplate layout;
  private final RequestValues requests;
  private final List<ShownVariable> variables = new ArrayList<>();
  private final List<String> names;

  /**
   * The template without its variables' names. Two that have the same turn equal values into equal
   * keys.
   */
  private final String shape;

  /**
   * The chance that two rows which agree in all else agree in the narrow hashes of several parts.
   */
  private final double groupCollision;

  private final boolean ordered;
  private final KeyParser parser;

  public TemplateRows(ParsedTemplate layout, RequestValues requests) {
    this.layout = layout;
    this.requests = requests;
    names = layout.parts().stream().flatMap(part -> part.names().stream()).distinct().toList();
    List<Part> single = new ArrayList<>();
    List<Part> narrowGroups = new ArrayList<>();
    collect(layout, single, narrowGroups);
    for (String name : names) {
      variables.add(
          new ShownVariable(
              name,
              single.stream().filter(part -> part.names().contains(name)).toList(),
              requests));
    }
    groupCollision =
        narrowGroups.stream()
            .mapToDouble(group -> collision(group, single))
            .reduce(1, (a, b) -> a * b);
    shape = shape(layout);
    ordered =
        !layout.parts().isEmpty()
            && !(layout.parts().get(0).chain().has(Filter::hashes)
                && Cardinality.capacity(layout.parts().get(0), requests) >= SCATTERING);
    parser = new KeyParser(layout, variables, narrowGroups, requests);
  }

  @Override
  public Row draw(double ordinal, RandomGenerator random) {
    Function<String, PartValue> request = requests.draw((long) ordinal, random);
    PartValue[] values = new PartValue[names.size()];
    Arrays.setAll(values, i -> request.apply(names.get(i)));
    return new Drawn(Math.floor(ordinal), values);
  }

  @Override
  public RowHits hits(Row row) {
    TemplateHits hits = new TemplateHits();
    hits.thin(groupCollision);
    if (row instanceof Drawn drawn && drawn.shape().equals(shape)) {
      for (int i = 0; i < variables.size(); i++) {
        variables.get(i).restrict(hits, drawn.values[i]);
      }
      return hits;
    }
    return parser.restrict(hits, row) ? hits : RowHits.NONE;
  }

  @Override
  public boolean isOrdered() {
    return ordered;
  }

  /**
   * Sorts parts into those of one variable, also from inside wide hashes, and the other hashes of
   * several.
   */
  private void collect(ParsedTemplate template, List<Part> single, List<Part> narrowGroups) {
    for (Part part : template.parts()) {
      if (!(part.source() instanceof PartSource.Group group)) {
        single.add(part);
      } else if (Cardinality.capacity(part, requests)
          >= Math.min(ShownVariable.WIDE, 100 * finiteInputs(part))) {
        collect(group.layout(), single, narrowGroups);
      } else {
        narrowGroups.add(part);
      }
    }
  }

  /** A salt that follows from the rest of the key tells no rows apart. */
  private double collision(Part group, List<Part> single) {
    List<Part> hidden =
        group.leaves().stream()
            .filter(leaf -> !variables.get(names.indexOf(leaf.names().get(0))).isWhole())
            .filter(leaf -> single.stream().noneMatch(part -> part.text().equals(leaf.text())))
            .toList();
    return hidden.isEmpty()
        ? 1
        : 1 / Math.max(1, Math.min(Cardinality.capacity(group, requests), finiteInputs(group)));
  }

  private double finiteInputs(Part group) {
    boolean drawn =
        group.names().stream().allMatch(name -> requests.variable(name) instanceof Domain);
    return drawn ? Cardinality.combinations(group.leaves(), requests) : Double.POSITIVE_INFINITY;
  }

  private String shape(ParsedTemplate template) {
    StringBuilder text = new StringBuilder(template.prefix());
    for (Part part : template.parts()) {
      boolean grouped = part.source() instanceof PartSource.Group;
      String source =
          part.source() instanceof PartSource.Group group
              ? shape(group.layout())
              : names.indexOf(part.names().get(0)) + " " + part.input().form();
      String filters =
          part.text()
              .substring(
                  grouped ? Math.max(0, part.text().lastIndexOf('}', part.text().length() - 2)) : 0)
              .replaceFirst("^[^|]*", "");
      text.append('{').append(source).append(filters).append('}').append(part.suffix());
    }
    return text.toString();
  }

  private final class Drawn implements Row {
    private final double ordinal;
    private final PartValue[] values;
    private @Nullable String key;

    Drawn(double ordinal, PartValue[] values) {
      this.ordinal = ordinal;
      this.values = values;
    }

    String shape() {
      return shape;
    }

    @Override
    public double ordinal() {
      return ordinal;
    }

    @Override
    public RowModel model() {
      return TemplateRows.this;
    }

    @Override
    public String key() {
      if (key == null) {
        key = layout.render(this::value);
      }
      return key;
    }

    /** The variables' values, and the numbers that filters make of them on the way. */
    @Override
    public List<PartValue> values() {
      List<PartValue> all = new ArrayList<>(List.of(values));
      for (ShownVariable variable : variables) {
        for (Part part : variable.parts) {
          PartValue value = value(variable.name);
          for (Filter filter : ShownVariable.numbering(part)) {
            value = filter.function().apply(value);
            if (value.string() == null) {
              all.add(value);
            }
          }
        }
      }
      return all;
    }

    private PartValue value(String name) {
      return values[names.indexOf(name)];
    }
  }
}
