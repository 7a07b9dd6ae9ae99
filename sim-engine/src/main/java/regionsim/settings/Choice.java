package regionsim.settings;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One of a few words, or of HBase's classes by its simple or its full name. */
public final class Choice<T> implements ValueType<T> {
  public static final Choice<Boolean> BOOLEAN = of("true", true).or("false", false);

  private static final String HBASE_PACKAGE = "org.apache.hadoop.hbase.";

  private record Option<T>(String name, T value, boolean modelled) {}

  private final List<Option<T>> options;

  private Choice(List<Option<T>> options) {
    this.options = options;
  }

  static <T> Choice<T> of(String name, T value) {
    return new Choice<>(List.of(new Option<>(name, value, true)));
  }

  /** Each name stands for itself. */
  static Choice<String> ofNames(String... names) {
    return new Choice<>(Stream.of(names).map(name -> new Option<>(name, name, true)).toList());
  }

  public static <E extends Enum<E>> Choice<E> among(E[] values, Function<E, String> name) {
    return new Choice<>(Stream.of(values).map(e -> new Option<>(name.apply(e), e, true)).toList());
  }

  Choice<T> or(String name, T value) {
    return plus(new Option<>(name, value, true));
  }

  Choice<T> orNotModelled(String name, T standIn) {
    return plus(new Option<>(name, standIn, false));
  }

  private Choice<T> plus(Option<T> option) {
    return new Choice<>(Stream.concat(options.stream(), Stream.of(option)).toList());
  }

  @Override
  public T parse(String text) {
    return find(text).value();
  }

  @Override
  public String print(T value) {
    return options.stream().filter(o -> o.value().equals(value)).findFirst().orElseThrow().name();
  }

  @Override
  public List<String> names() {
    return options.stream().map(Option::name).toList();
  }

  @Override
  public boolean approximates(String text) {
    return !find(text).modelled();
  }

  private Option<T> find(String text) {
    String name = text.startsWith(HBASE_PACKAGE) ? text.substring(text.lastIndexOf('.') + 1) : text;
    for (Option<T> option : options) {
      if (option.name().equalsIgnoreCase(name)) {
        return option;
      }
    }
    throw new IllegalArgumentException(
        "'" + text + "' is not one of " + String.join(", ", names()));
  }
}
