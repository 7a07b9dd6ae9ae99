package regionsim.imports.config;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import regionsim.imports.config.Deployment.Given;
import regionsim.imports.logs.PastedText;
import regionsim.scenarios.tree.BadInputException;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Problems;

/**
 * Reads a RegionServer's heap and off-heap sizes from hbase-env.sh, which is never executed. As in
 * {@code bin/hbase}, the RegionServer's own options win over the common ones, and those over {@code
 * HBASE_HEAPSIZE} and {@code HBASE_OFFHEAPSIZE}.
 */
public final class HBaseEnv {
  private static final int LONGEST_VALUE = 100_000;
  private static final Pattern TELLTALE =
      Pattern.compile(
          "[#\\h]*+(?:export\\h++)?HBASE_(?:HEAPSIZE|OFFHEAPSIZE|OPTS|REGIONSERVER_OPTS)=");

  /** A value may be quoted in parts, and go on over several lines. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?m)^(\\h*+)(?:export\\h++)?(\\w++)(\\+?)=((?:\"(?:[^\"\\\\]++|\\\\[\\s\\S])*+\"|'[^']*+'|`[^`\\n]*+`"
              + "|\\$\\([^\\n]*\\)|\\\\\\n|[^\\s\"';])*+)");

  private static final Pattern VARIABLE =
      Pattern.compile("\\$\\{(\\w++)(?::?[-=]([^}]*+))?}|\\$(\\w++)");
  private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,15})([kmgt]?)");

  /** {@code conditional} says that the line is indented, and so may stand in a branch. */
  private record Value(String text, FilePosition place, boolean conditional) {}

  private final Map<String, List<Value>> variables = new HashMap<>();
  private final Problems problems;

  private HBaseEnv(Problems problems) {
    this.problems = problems;
  }

  public static boolean isEnv(List<String> lines) {
    return lines.stream().anyMatch(line -> TELLTALE.matcher(line).lookingAt());
  }

  /** {@code places} gives the position of a line of the text, counted from 1. */
  public static Deployment read(String text, IntFunction<FilePosition> places, Problems problems) {
    HBaseEnv env = new HBaseEnv(problems);
    String plain = PastedText.withPlainBlanks(text).replaceAll("[\\u201C\\u201D]", "\"");
    // In a file that is indented as a whole, only a deeper line may stand in a branch.
    int margin =
        ASSIGNMENT.matcher(plain).results().mapToInt(m -> m.group(1).length()).min().orElse(0);
    Matcher assignment = ASSIGNMENT.matcher(plain);
    int line = 1;
    int counted = 0;
    while (assignment.find()) {
      line += StringUtils.countMatches(plain.substring(counted, assignment.start()), '\n');
      counted = assignment.start();
      env.assign(assignment, places.apply(line), assignment.group(1).length() > margin);
    }
    return new Deployment(
        Optional.empty(),
        env.size("-Xmx", "HBASE_HEAPSIZE"),
        env.size("-XX:MaxDirectMemorySize=", "HBASE_OFFHEAPSIZE"),
        Optional.empty());
  }

  /** A variable keeps each value that it had, so that an option can be traced to its own line. */
  private void assign(Matcher assignment, FilePosition place, boolean conditional) {
    String name = assignment.group(2);
    String text =
        VARIABLE
            .matcher(assignment.group(4).replace("\\\n", ""))
            .replaceAll(variable -> Matcher.quoteReplacement(expanded(variable)))
            .replaceAll("[\"']", "");
    if (text.length() > LONGEST_VALUE) {
      throw new BadInputException(place, name + " is longer than the limit of 100,000 characters");
    }
    String before = assignment.group(3).isEmpty() ? "" : last(name).map(Value::text).orElse("");
    variables
        .computeIfAbsent(name, unused -> new ArrayList<>())
        .add(new Value(before + text, place, conditional));
  }

  /** A variable that the file does not set stays as it is written, unless it has a default. */
  private String expanded(MatchResult variable) {
    String name = Objects.requireNonNullElse(variable.group(1), variable.group(3));
    return last(name)
        .map(Value::text)
        .filter(text -> !text.isEmpty() || variable.group(2) == null)
        .orElse(Objects.requireNonNullElse(variable.group(2), variable.group()));
  }

  private Optional<Value> last(String name) {
    return variables.getOrDefault(name, List.of()).stream().reduce((earlier, later) -> later);
  }

  private Optional<Given> size(String option, String variable) {
    Optional<Value> given =
        option(option, "HBASE_REGIONSERVER_OPTS").or(() -> option(option, "HBASE_OPTS"));
    return given.isPresent()
        ? bytes(given.get(), "")
        : last(variable)
            .filter(value -> !value.text().isEmpty())
            .flatMap(value -> bytes(value, "m"));
  }

  /** The JVM takes the last of an option. Its line is the first from which it had that value. */
  private Optional<Value> option(String option, String variable) {
    Pattern pattern = Pattern.compile(Pattern.quote(option) + "(\\S*+)");
    Optional<Value> found = Optional.empty();
    for (Value value : variables.getOrDefault(variable, List.of())) {
      Optional<String> size =
          pattern.matcher(value.text()).results().map(m -> m.group(1)).reduce((a, b) -> b);
      if (!size.equals(found.map(Value::text))) {
        found = size.map(text -> new Value(text, value.place(), value.conditional()));
      }
    }
    return found;
  }

  private Optional<Given> bytes(Value value, String bareUnit) {
    Optional<Given> size = size(value.text(), bareUnit, value.place());
    if (size.isEmpty()) {
      problems.warn(
          value.place(),
          "the size '%s' cannot be worked out, and is left out; write it as 16g"
              .formatted(value.text()));
    } else if (value.conditional()) {
      problems.warn(
          value.place(),
          "the size %s may be set only under a condition; check that it is yours"
              .formatted(value.text()));
    }
    return size;
  }

  /** A size as the JVM reads it. A number alone is in the bare unit, which is empty for bytes. */
  static Optional<Given> size(String text, String bareUnit, FilePosition place) {
    Matcher size = SIZE.matcher(text.strip());
    if (!size.matches()) {
      return Optional.empty();
    }
    String unit = (size.group(2).isEmpty() ? bareUnit : size.group(2)).toLowerCase(Locale.ROOT);
    int power = unit.isEmpty() ? 0 : "kmgt".indexOf(unit) + 1;
    return Optional.of(
        new Given((long) Math.scalb(Double.parseDouble(size.group(1)), 10 * power), place));
  }
}
