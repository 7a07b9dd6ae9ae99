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

  /** The bytes of an inner template, which are then hashed. */
  record Group(ParsedTemplate layout) implements PartSource {
    @Override
    public PartValue value(Function<String, PartValue> request) {
      return PartValue.of(layout.render(request));
    }
  }
}
