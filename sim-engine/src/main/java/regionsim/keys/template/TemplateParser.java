package regionsim.keys.template;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import regionsim.spelling.Spelling;

/** Reads a template. A fault is an {@link IllegalArgumentException} that says how to mend it. */
public final class TemplateParser {
  public static final String TIME = "time";

  /** HBase's {@code HConstants.MAX_ROW_LENGTH}. */
  static final int MAX_ROW_LENGTH = Short.MAX_VALUE;

  private static final String RANDOM = "random";
  private static final String REST = "rest";
  private static final int MAX_PARTS = 64;
  private static final int MAX_FILTERS = 32;

  private final String text;
  private final Set<String> fields;
  private final Function<String, Shape> shapes;
  private final UnaryOperator<String> literal;
  private final Map<String, Long> salts = new LinkedHashMap<>();
  private int at;
  private int partCount;
  private boolean restUsed;

  /** {@code literal} turns text with escapes into bytes. */
  public TemplateParser(
      String text,
      Set<String> fields,
      Function<String, Shape> shapes,
      UnaryOperator<String> literal) {
    this.text = text;
    this.fields = fields;
    this.shapes = shapes;
    this.literal = literal;
  }

  public ParsedTemplate parse() {
    if (text.isEmpty()) {
      throw new IllegalArgumentException(
          "the rowkey is empty, which HBase refuses; write one such as \"{time}\"");
    }
    ParsedTemplate layout = layout(false);
    checkWidth(layout.width());
    return layout;
  }

  /** The bound of each {@code random(n)}, by its name: random, random#2, and so on. */
  public Map<String, Long> salts() {
    return salts;
  }

  public static boolean isSalt(String name) {
    return name.equals(RANDOM) || name.startsWith(RANDOM + "#");
  }

  private ParsedTemplate layout(boolean inGroup) {
    String prefix = literal.apply(upTo(inGroup ? "{})" : "{}"));
    if (peek('}')) {
      throw new IllegalArgumentException(
          inGroup
              ? "a '(' is never closed; write a group like {({a}{b})|md5}"
              : "a '}' has no '{' before it; write \\x7D for the character itself");
    }
    if (!peek('{')) {
      return new ParsedTemplate(prefix, List.of());
    }
    if (++partCount > MAX_PARTS) {
      throw new IllegalArgumentException("a rowkey can have at most " + MAX_PARTS + " parts");
    }
    return new ParsedTemplate(prefix, parts(inGroup));
  }

  /** Reads the part that starts here and those after it, which {@code rest} may need first. */
  private List<Part> parts(boolean inGroup) {
    int start = at++;
    String name = upTo("({|}").strip();
    ParsedTemplate group = name.isEmpty() && peek('(') ? group() : null;
    FilterCall source = FilterCall.parse(name + upTo("{|}"));
    List<FilterCall> calls = new ArrayList<>();
    while (peek('|')) {
      at++;
      calls.add(FilterCall.parse(upTo("{|}")));
    }
    if (!peek('}')) {
      throw new IllegalArgumentException(
          "'" + text.substring(start, at) + "' is never closed; add '}', or write \\x7B for '{'");
    }
    String typed = text.substring(start, ++at);
    String salt = source.name().equals(RANDOM) ? salt(source) : null;
    ParsedTemplate rest = layout(inGroup);
    try {
      if (group != null && !source.name().isEmpty()) {
        throw new IllegalArgumentException("put '|' between the group and its hash");
      }
      PartSource from = group == null ? source(source, salt, rest) : new PartSource.Group(group);
      while (from instanceof PartSource.Group bytes
          && !calls.isEmpty()
          && calls.get(0).name().matches("take|skip")) {
        FilterCall call = calls.remove(0);
        int count = (int) call.like(call.name() + "(4)").number(1, MAX_ROW_LENGTH);
        from = call.name().equals("take") ? bytes.take(count) : bytes.skip(count);
      }
      Shape shape = shape(from);
      List<Part> parts = new ArrayList<>(rest.parts());
      parts.add(0, new Part(typed, from, shape, chain(from, shape, calls), rest.prefix()));
      return parts;
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("in " + typed + ": " + e.getMessage(), e);
    }
  }

  private ParsedTemplate group() {
    at++;
    ParsedTemplate group = layout(true);
    if (!peek(')')) {
      throw new IllegalArgumentException("a '(' is never closed; write it like {({a}{b})|md5}");
    }
    at++;
    return group;
  }

  private String salt(FilterCall call) {
    String name = salts.isEmpty() ? RANDOM : RANDOM + "#" + (salts.size() + 1);
    salts.put(name, call.like("random(16)").number(1, Long.MAX_VALUE));
    return name;
  }

  private PartSource source(FilterCall call, @Nullable String salt, ParsedTemplate rest) {
    if (salt != null) {
      return new PartSource.Named(salt);
    }
    String name = call.name();
    if (name.equals(TIME) || fields.contains(name)) {
      return new PartSource.Named(call.like(name).name());
    }
    if (!name.equals(REST)) {
      List<String> known = new ArrayList<>(fields.stream().sorted().toList());
      known.addAll(List.of(TIME, RANDOM, REST));
      throw unknown("field", name, known);
    }
    call.like(REST);
    if (restUsed) {
      throw new IllegalArgumentException("rest can be used once; name the fields in a group");
    }
    restUsed = true;
    return new PartSource.Group(rest);
  }

  private Shape shape(PartSource source) {
    if (source instanceof PartSource.Group group) {
      if (group.layout().parts().isEmpty()) {
        throw new IllegalArgumentException("there is no part in braces to hash; add one");
      }
      int width = Math.min(group.to(), group.layout().width()) - group.from();
      if (width <= 0) {
        throw new IllegalArgumentException("skip leaves no bytes to hash; skip fewer");
      }
      return new Shape(Form.BYTES, width);
    }
    String name = ((PartSource.Named) source).name();
    return name.equals(TIME) || salts.containsKey(name) ? Shape.NUMBER : shapes.apply(name);
  }

  private FilterChain chain(PartSource source, Shape input, List<FilterCall> calls) {
    if (calls.size() > MAX_FILTERS) {
      throw new IllegalArgumentException("a part can have at most " + MAX_FILTERS + " filters");
    }
    List<Filter> filters = new ArrayList<>();
    Shape shape = input;
    for (FilterCall call : calls) {
      filters.addAll(Filters.of(call, shape, literal));
      shape = filters.get(filters.size() - 1).shape();
      checkWidth(shape.width());
    }
    if (source instanceof PartSource.Group && (filters.isEmpty() || !filters.get(0).hashes())) {
      throw new IllegalArgumentException(
          "several parts can only be hashed together; follow them with a hash such as |md5, after any take or skip");
    }
    return new FilterChain(List.copyOf(filters));
  }

  private static void checkWidth(int width) {
    if (width > MAX_ROW_LENGTH) {
      throw new IllegalArgumentException(
          "the rowkey can reach "
              + width
              + " bytes and HBase allows "
              + MAX_ROW_LENGTH
              + "; shorten it, or hash the long part");
    }
  }

  static IllegalArgumentException unknown(String what, String name, Collection<String> known) {
    return new IllegalArgumentException(
        "there is no "
            + what
            + " '"
            + name
            + "'"
            + Spelling.question(name, known)
                .orElse("; expected one of " + String.join(", ", known)));
  }

  private String upTo(String stops) {
    int start = at;
    while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean peek(char expected) {
    return at < text.length() && text.charAt(at) == expected;
  }
}
