package regionsim.imports;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import regionsim.imports.shell.Attribute;
import regionsim.imports.yaml.Yaml;
import regionsim.scenarios.hbase.StoredKeys;
import regionsim.scenarios.tree.FilePosition;
import regionsim.scenarios.tree.Node;
import regionsim.scenarios.tree.Problems;
import regionsim.settings.Setting;

/** Reads the attributes of one table or family as HBase does. */
final class Descriptor {
  /** HBase's PrettyPrinter puts the exact amount first, as in '604800 SECONDS (7 DAYS)'. */
  private static final Pattern EXACT =
      Pattern.compile("(?i)(-?\\d{1,18})\\s*+(?:(?:B|SECONDS?)?\\s*+\\(.*\\))?");

  private static final Pattern TERM = Pattern.compile("\\s*+(\\d{1,12})\\s*+([A-Z]++)");
  private static final Map<String, Long> SECONDS =
      Map.of("DAY", 86_400L, "HOUR", 3_600L, "MINUTE", 60L, "SECOND", 1L);
  private static final Map<String, Long> BYTES =
      Map.of("T", 1L << 40, "G", 1L << 30, "M", 1L << 20, "K", 1L << 10, "", 1L);

  private final String owner;
  private final Map<String, Attribute> attributes;
  private final Problems problems;
  private final StoredKeys keys;

  /** {@code owner} names the table or family in messages. */
  Descriptor(String owner, Map<String, Attribute> attributes, Problems problems) {
    this.owner = owner;
    this.attributes = attributes;
    this.problems = problems;
    keys = new StoredKeys(problems);
    attributes.forEach((key, value) -> keys.add(key, value.text(), value.place()));
  }

  Optional<Attribute> get(String name) {
    return Optional.ofNullable(attributes.get(name));
  }

  /** An attribute's value in upper case. */
  String word(String name, String absent) {
    return get(name).map(value -> value.text().strip().toUpperCase(Locale.ROOT)).orElse(absent);
  }

  /** Sets the key that stands for the named attribute, which overrides the configuration. */
  void set(Setting<?> setting, String name, Object value) {
    keys.add(setting.key(), value.toString(), get(name).orElseThrow().place());
  }

  void setText(Setting<?> setting, String name) {
    get(name).ifPresent(value -> set(setting, name, value.text()));
  }

  /** HBase takes either the attribute or the key for a yes, so a false one overrides nothing. */
  void switchOn(Setting<Boolean> setting, String name) {
    if (word(name, "").equals("TRUE")) {
      set(setting, name, true);
    }
  }

  /** HBase falls back on the configuration unless the size is positive. */
  void setSize(Setting<?> setting, String name) {
    bytes(name).filter(size -> size > 0).ifPresent(size -> set(setting, name, size));
  }

  Node settings(FilePosition place) {
    return keys.block(place);
  }

  Optional<Long> bytes(String name) {
    return amount(name, "B$", BYTES, "a size, such as 10737418240 or '10GB'");
  }

  /** Parses a time such as a TTL; empty for one without end. */
  Optional<Long> seconds(String name) {
    return word(name, "").equals("FOREVER")
        ? Optional.empty()
        : amount(name, "S$", SECONDS, "seconds, 'FOREVER', or a time such as '1 DAY 12 HOURS'")
            .filter(seconds -> seconds != Integer.MAX_VALUE);
  }

  private Optional<Long> amount(String name, String ending, Map<String, Long> units, String form) {
    String text = word(name, "");
    Matcher exact = EXACT.matcher(text);
    if (text.isEmpty() || exact.matches()) {
      return text.isEmpty() ? Optional.empty() : Optional.of(Long.parseLong(exact.group(1)));
    }
    double sum = 0;
    Matcher term = TERM.matcher(text);
    for (int at = 0; at < text.length(); at = term.end()) {
      Long unit =
          term.region(at, text.length()).lookingAt()
              ? units.get(term.group(2).replaceFirst(ending, ""))
              : null;
      if (unit == null) {
        problems.error(
            get(name).orElseThrow().place(), owner + ": HBase reads " + name + " only as " + form);
        return Optional.empty();
      }
      sum += Double.parseDouble(term.group(1)) * unit;
    }
    return Optional.of((long) sum);
  }

  /**
   * Names the attributes that would change the result, in a warning and in the block's comment.
   *
   * @param harmless each attribute, with a pattern for the values that the model does follow
   */
  void nameUnmodelled(Map<String, String> harmless, Yaml block) {
    List<String> names =
        attributes.keySet().stream()
            .filter(
                name -> harmless.containsKey(name) && !word(name, "").matches(harmless.get(name)))
            .toList();
    if (!names.isEmpty()) {
      String text =
          names.stream()
              .map(name -> name + " " + word(name, ""))
              .collect(Collectors.joining(", ", "not modelled: ", ""));
      report(get(names.get(0)).orElseThrow().place(), text, block);
    }
  }

  void report(FilePosition place, String text, Yaml block) {
    problems.warn(place, owner + ": " + text);
    block.comment(text);
  }
}
