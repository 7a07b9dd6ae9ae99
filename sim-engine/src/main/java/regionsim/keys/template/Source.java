package regionsim.keys.template;

import java.util.function.Function;

/** What a part starts from. */
public sealed interface Source {
  Value value(Function<String, Value> request);

  /** A field, the time or a random salt. */
  record Named(String name) implements Source {
    @Override
    public Value value(Function<String, Value> request) {
      return request.apply(name);
    }
  }

  /** The bytes of an inner template, which are then hashed. */
  record Group(Layout layout) implements Source {
    @Override
    public Value value(Function<String, Value> request) {
      return Value.of(layout.render(request));
    }
  }
}
