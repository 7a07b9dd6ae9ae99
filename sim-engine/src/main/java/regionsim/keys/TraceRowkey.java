package regionsim.keys;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import regionsim.keys.model.ListedDomain;
import regionsim.keys.template.Filter;
import regionsim.keys.template.Form;
import regionsim.keys.template.ParsedTemplate;
import regionsim.keys.template.Part;
import regionsim.keys.template.PartSource;
import regionsim.keys.template.PartValue;
import regionsim.keys.template.TemplateParser;

/** A rowkey whose fields are the columns of a trace. */
public final class TraceRowkey {
  /** The column that holds a trace's own keys. */
  public static final String KEY = "key";

  /** The rowkey that leaves a trace's keys as they are. */
  public static final String PLAIN = "{" + KEY + "}";

  private static final int EXAMPLES = 8192;

  final KeyTemplate template;
  private final ParsedTemplate layout;
  private final Map<String, Long> salts;
  private final List<String> columns;

  /**
   * Throws {@link IllegalArgumentException} with a message that says how to mend the text.
   *
   * @param values some of each column, which show whether it holds numbers
   */
  public TraceRowkey(String text, Map<String, List<String>> values) {
    Map<String, Field> fields = new HashMap<>();
    values.forEach((column, all) -> fields.put(column, new Field.Sampled(examples(all))));
    template = KeyTemplate.parse(text, fields);
    TemplateParser parser = template.parser();
    layout = parser.parse();
    salts = parser.salts();
    columns = List.copyOf(template.fields().keySet());
  }

  private static List<String> examples(List<String> values) {
    List<String> examples = new ArrayList<>();
    for (int i = 0; i < values.size(); i += 1 + values.size() / EXAMPLES) {
      examples.add(values.get(i));
    }
    values.stream().filter(value -> !Fields.isNumber(value)).findFirst().ifPresent(examples::add);
    return examples;
  }

  /** The columns that the rowkey names, in the order in which {@link #render} takes them. */
  public List<String> columns() {
    return columns;
  }

  /** Returns a request's key, with one char for each byte. */
  public String render(String[] values, long epochMillis, SplittableRandom random) {
    return layout.render(
        name -> {
          int column = columns.indexOf(name);
          if (column >= 0) {
            return ListedDomain.valueOf(Fields.bytes(values[column]));
          }
          Long bound = salts.get(name);
          return PartValue.of(bound == null ? epochMillis : random.nextLong(bound));
        });
  }

  /**
   * The simplest template under which the same requests share a row. Hashing a key, or adding its
   * hash to it, changes nothing here, so such rowkeys can share one reading of a trace.
   */
  public String identity() {
    Set<String> shown = new TreeSet<>();
    layout.parts().stream().filter(TraceRowkey::showsAll).forEach(p -> shown.addAll(p.names()));
    List<String> texts = new ArrayList<>(shown.stream().map(name -> "{" + name + "}").toList());
    for (Part part : layout.parts()) {
      if (!shown.containsAll(part.names())) {
        if (part.source() instanceof PartSource.Group) {
          return template.text();
        }
        texts.add(part.text());
      }
    }
    return texts.isEmpty() ? template.text() : String.join("\\x00", texts);
  }

  boolean hasTime() {
    return layout.parts().stream().anyMatch(part -> part.names().contains(TemplateParser.TIME));
  }

  /** How often the trace's key stands in the rowkey at its full length. */
  long wholeKeys() {
    return layout.parts().stream()
        .filter(part -> part.names().equals(List.of(KEY)) && part.chain().isLossless())
        .count();
  }

  private static boolean showsAll(Part part) {
    return part.source() instanceof PartSource.Named named
        && !TemplateParser.isSalt(named.name())
        && !part.chain().has(filter -> !filter.isLossless() && !isDigest(filter));
  }

  private static boolean isDigest(Filter filter) {
    return filter.hashes() && filter.shape().form() == Form.BYTES;
  }
}
