package regionsim.keys.template;

import java.util.function.Function;

/** What a part starts from. */
public sealed interface PartSource {
  PartValue value(Function<String, PartValue> request);

  /** A field, the time or a random salt. */
  record Named(String name) implements PartSource {
    @Override
    public PartValue value(Function<String, PartValue> request) {
      return request.apply(name);
    }
  }

  /** The bytes of an inner template from one offset up to another, which are then hashed. */
  record Group(ParsedTemplate layout, int from, int to) implements PartSource {
    Group(ParsedTemplate layout) {
      this(layout, 0, Integer.MAX_VALUE);
    }

    public boolean isWhole() {
      return from == 0 && to == Integer.MAX_VALUE;
    }

    Group take(int count) {
      return new Group(layout, from, Math.min(to, from + count));
    }

    Group skip(int count) {
      return new Group(layout, from + count, to);
    }

    @Override
    public PartValue value(Function<String, PartValue> request) {
      String bytes = layout.render(request);
      int end = Math.min(to, bytes.length());
      return PartValue.of(bytes.substring(Math.min(from, end), end));
    }
  }
}
