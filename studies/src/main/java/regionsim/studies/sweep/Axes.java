package regionsim.studies.sweep;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import regionsim.studies.runs.RefusedInputException;

/** Reads the arguments of {@code --vary}: NAME=A,B,C. */
final class Axes {
  private static final int MAX_VALUES = 100;
  private static final int MAX_POINTS = 400;
  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,15})\\.\\.(\\d{1,15})(?::([1-9]\\d{0,14}))?");

  private Axes() {}

  static List<Sweep.Axis> read(List<String> arguments) {
    if (arguments.isEmpty() || arguments.size() > 2) {
      throw refusal("", "a sweep varies one or two names; fix the others with --set");
    }
    List<Sweep.Axis> axes = arguments.stream().map(Axes::read).toList();
    if (axes.stream().map(Sweep.Axis::name).distinct().count() < axes.size()) {
      throw refusal(axes.get(0).name(), "is given twice; list all its values in one --vary");
    }
    if (combinations(axes).size() > MAX_POINTS) {
      throw refusal("", "the limit is " + MAX_POINTS + " combinations; give fewer values");
    }
    return axes;
  }

  /** The first axis's value changes fastest. */
  static List<List<String>> combinations(List<Sweep.Axis> axes) {
    List<String> first = axes.get(0).values();
    return axes.size() == 1
        ? first.stream().map(List::of).toList()
        : axes.get(1).values().stream()
            .flatMap(second -> first.stream().map(value -> List.of(value, second)))
            .toList();
  }

  private static Sweep.Axis read(String argument) {
    String[] parts = argument.split("=", 2);
    String name = parts[0].strip();
    List<String> items = parts.length < 2 ? List.of() : items(parts[1]);
    if (name.isEmpty() || items.isEmpty() || items.contains("")) {
      throw refusal(name, "expected NAME=A,B,C, such as cluster.servers=4,8,16 or load=1..5");
    }
    List<String> values = items.stream().flatMap(Axes::expand).limit(MAX_VALUES + 1).toList();
    if (values.size() < 2 || values.size() > MAX_VALUES) {
      throw refusal(
          name, "needs 2 to " + MAX_VALUES + " values, as in A,B,C or an ascending range 1..5");
    }
    for (String value : values) {
      if (value.matches("0\\d\\d/.*|000\\D*")) {
        throw refusal(name, "commas part the values, so write 5000 and not 5,000");
      }
      if (Collections.frequency(values, value) > 1) {
        throw refusal(name, "'" + value + "' is given twice; remove one");
      }
    }
    return new Sweep.Axis(name, values);
  }

  /** A comma within brackets or quotes belongs to its value, as in a list of splits. */
  private static List<String> items(String text) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = 0;
    char quote = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if (c == '\'' || c == '"') {
        quote = c;
      } else if (c == ',' && depth == 0) {
        items.add(text.substring(start, i).strip());
        start = i + 1;
      } else {
        depth += "[{(".indexOf(c) >= 0 ? 1 : "]})".indexOf(c) >= 0 ? -1 : 0;
      }
    }
    items.add(text.substring(start).strip());
    return items;
  }

  private static Stream<String> expand(String item) {
    Matcher range = RANGE.matcher(item);
    if (!range.matches()) {
      return Stream.of(item);
    }
    long last = Long.parseLong(range.group(2));
    long step = range.group(3) == null ? 1 : Long.parseLong(range.group(3));
    long first = Long.parseLong(range.group(1));
    return first > last
        ? Stream.of(item)
        : Stream.iterate(first, n -> n <= last, n -> n + step).map(String::valueOf);
  }

  static RefusedInputException refusal(String name, String problem) {
    return new RefusedInputException(("--vary " + name).strip(), problem);
  }
}
